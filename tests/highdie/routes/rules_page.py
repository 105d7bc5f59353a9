"""The routes by which the GM changes the rules."""

from tests.highdie.routes.route import GM, Route


def routes(game):
    pumps = {"kind": "parts", "was": 'base = "darkworm"', "pumps": "True", "anyway": "on"}
    return {
        "rules_editor": Route(GM, ["marked-die"]),
        "preview_rules": Route(GM, post=pumps),
        "save_rules": Route(GM, post=pumps),
        "rules_file": Route(GM),
    }
