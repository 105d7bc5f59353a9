from tests.highdie.routes import SEATED, Route


def routes(table):
    session = table.campaign.sessions.filter(gone=False).first()
    return {
        "search": Route(SEATED),
        "session_markdown": Route(SEATED, [session]),
        "session_csv": Route(SEATED, [session]),
    }
