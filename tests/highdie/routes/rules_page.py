"""The routes by which the GM changes the rules."""


def routes(game):
    return {}
