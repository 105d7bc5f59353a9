from django.urls import path

from characters import builder, roster, sheets

table = [
    path("characters/", roster.roster, name="roster"),
    path("sheet/", sheets.own_sheet, name="own_sheet"),
    path("characters/new/", builder.builder, name="builder"),
    path("characters/make/", builder.make_hero, name="make_hero"),
    path("characters/<int:pk>/", sheets.sheet, name="sheet"),
    path("characters/<int:pk>/take/", roster.take_hero, name="take_hero"),
    path("characters/<int:pk>/free/", roster.free_hero, name="free_hero"),
    path("characters/<int:pk>/bring-back/", roster.bring_back, name="bring_back"),
    path("characters/<int:pk>/edit/", sheets.edit_character, name="edit_character"),
    path("characters/<int:pk>/remove/", sheets.remove_character, name="remove_character"),
    path("characters/<int:pk>/cliches/", sheets.add_cliche, name="add_cliche"),
    path("characters/<int:pk>/sidekicks/", sheets.add_sidekick, name="add_sidekick"),
    path("characters/<int:pk>/gear/", sheets.add_gear, name="add_gear"),
    path("characters/<int:pk>/show/", sheets.show_foe, name="show_foe"),
    path("cliches/<int:pk>/edit/", sheets.edit_cliche, name="edit_cliche"),
    path("cliches/<int:pk>/primary/", sheets.make_primary, name="make_primary"),
    path("cliches/<int:pk>/remove/", sheets.remove_cliche, name="remove_cliche"),
    path("gear/<int:pk>/edit/", sheets.edit_gear, name="edit_gear"),
    path("gear/<int:pk>/remove/", sheets.remove_gear, name="remove_gear"),
    path("players/<int:pk>/remove/", roster.remove_player, name="remove_player"),
]
