from django.urls import URLPattern, path

from journal import note_pages, notes

table: list[URLPattern] = [
    path("notes/", note_pages.notes, name="notes"),
    path("notes/new/", notes.make_note, name="make_note"),
    path("notes/<int:pk>/", note_pages.note, name="note"),
    path("notes/<int:pk>/edit/", notes.edit_note, name="edit_note"),
    path("notes/<int:pk>/picture/", note_pages.note_picture, name="note_picture"),
    path("notes/<int:pk>/picture/set/", notes.set_note_picture, name="set_note_picture"),
    path("notes/<int:pk>/picture/remove/", notes.remove_note_picture, name="remove_note_picture"),
    path("notes/<int:pk>/show/", notes.show_note, name="show_note"),
    path("notes/<int:pk>/take-down/", notes.take_down_note, name="take_down_note"),
    path("notes/<int:pk>/remove/", notes.remove_note, name="remove_note"),
]
