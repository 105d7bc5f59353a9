def routes(table):
    return {}
