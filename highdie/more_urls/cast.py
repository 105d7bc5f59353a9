from django.urls import URLPattern, path

from characters import portraits, printing, stock
from rolls import box

table: list[URLPattern] = [
    path("characters/<int:pk>/portrait/", portraits.portrait, name="portrait"),
    path("characters/<int:pk>/portrait/set/", portraits.set_portrait, name="set_portrait"),
    path("characters/<int:pk>/portrait/remove/", portraits.remove_portrait, name="remove_portrait"),
    path("characters/<int:pk>/card/", printing.print_card, name="print_card"),
    path("characters/cards/", printing.print_party, name="print_party"),
    path("characters/<int:pk>/keep/", stock.keep_foe, name="keep_foe"),
    path("stock/add/", stock.add_stock, name="add_stock"),
    path("stock/suggest/", box.suggest_stock, name="suggest_stock"),
    path("stock/<int:pk>/bring/", box.bring_stock, name="bring_stock"),
]
