from django.urls import URLPattern

table: list[URLPattern] = []
