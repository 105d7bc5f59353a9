from django.urls import URLPattern, path

from characters import import_page

table: list[URLPattern] = [
    path("characters/import/", import_page.import_characters, name="import_characters"),
    path("characters/import/preview/", import_page.preview_characters, name="preview_characters"),
    path("characters/import/save/", import_page.save_characters, name="save_characters"),
]
