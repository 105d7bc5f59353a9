"""Rows and columns, whatever they hold."""
