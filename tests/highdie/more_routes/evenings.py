from tests.highdie.routes import GM, SEATED, Route, edit


def routes(table):
    table.gm.does("end_session")
    table.gm.does("start_session")
    ended = table.campaign.sessions.exclude(last_seq=None).first()
    return {
        "campaign_home": Route(SEATED),
        "fairness": Route(SEATED),
        "recap": Route(SEATED, [ended]),
        "edit_recap": Route(GM, [ended], edit("recap", ended.recap)),
        "share_recap": Route(GM, [ended], {"shared": "on"}),
        "draft_recap": Route(GM, [ended], {}),
    }
