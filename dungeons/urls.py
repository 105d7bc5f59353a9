from django.urls import path

from dungeons import views

table = [
    path("dungeons/", views.dungeons, name="dungeons"),
    path("dungeons/make/", views.make_dungeon, name="make_dungeon"),
    path("dungeons/<int:pk>/", views.dungeon, name="dungeon"),
    path("dungeons/<int:pk>/edit/", views.edit_dungeon, name="edit_dungeon"),
    path("dungeons/<int:pk>/rooms/", views.add_rooms, name="add_rooms"),
    path("dungeons/<int:pk>/remove/", views.remove_dungeon, name="remove_dungeon"),
    path("dungeons/<int:pk>/restore/", views.restore_dungeon, name="restore_dungeon"),
    path("rooms/<int:pk>/edit/", views.edit_room, name="edit_room"),
    path("rooms/<int:pk>/enter/", views.enter_room, name="enter_room"),
    path("rooms/<int:pk>/leave/", views.leave_room, name="leave_room"),
    path("rooms/<int:pk>/remove/", views.remove_room, name="remove_room"),
]
