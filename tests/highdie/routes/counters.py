"""The routes of the GM's own counters, and of Classic Risus on a sheet."""

from tests.highdie.routes.route import OWNER, Route


def routes(game):
    ammunition = {"counters": [{"key": "ammo", "name": "Ammunition", "start": 4}]}
    spent = {"field": "ammo", "value": "3", "was": "4"}
    return {"edit_counter": Route(OWNER, [game.una], spent, house_rules=ammunition)}
