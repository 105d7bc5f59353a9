from django.urls import URLPattern, path

from characters import portraits

table: list[URLPattern] = [
    path("characters/<int:pk>/portrait/", portraits.portrait, name="portrait"),
    path("characters/<int:pk>/portrait/set/", portraits.set_portrait, name="set_portrait"),
    path("characters/<int:pk>/portrait/remove/", portraits.remove_portrait, name="remove_portrait"),
]
