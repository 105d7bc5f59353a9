"""Keeping the data safe: migrations, backups, snapshots and restoring."""
