"""The routes of the GM's own counters, and of Classic Risus on a sheet."""


def routes(game):
    return {}
