from django.urls import URLPattern, path

from dungeons import importing

table: list[URLPattern] = [
    path("dungeons/import/", importing.page, name="import_dungeon"),
    path("dungeons/import/preview/", importing.preview, name="preview_dungeon"),
    path("dungeons/import/suggest/", importing.suggest, name="suggest_dungeon"),
    path("dungeons/import/save/", importing.save, name="save_dungeon"),
    path("dungeons/<int:pk>/import/", importing.page, name="import_key"),
    path("dungeons/<int:pk>/import/preview/", importing.preview, name="preview_key"),
    path("dungeons/<int:pk>/import/suggest/", importing.suggest, name="suggest_key"),
    path("dungeons/<int:pk>/import/save/", importing.save, name="save_key"),
]
