from tests.highdie.routes import SEATED, Route


def routes(table):
    pasted = {"text": "Mo Reed\nPiper (3)"}
    return {
        "import_characters": Route(SEATED),
        "preview_characters": Route(SEATED, post=pasted),
        "save_characters": Route(SEATED, post=pasted),
    }
