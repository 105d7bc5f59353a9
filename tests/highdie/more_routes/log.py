from tests.highdie.routes import SEATED, Route


def routes(table):
    return {"search": Route(SEATED)}
