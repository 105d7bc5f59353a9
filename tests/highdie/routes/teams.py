"""The routes of teams with a leader, and of lent dice."""


def routes(game):
    return {}
