from django.urls import path

from journal import search_page

table = [path("search/", search_page.search, name="search")]
