from tests.highdie.routes import GM, Route


def routes(table):
    rows, careers = {"text": "1-5. Tar\n6. Fish"}, {"text": "Eel Wife (Rogue)"}
    return {
        "import_table": Route(GM),
        "preview_table": Route(GM, post=rows),
        "save_table": Route(GM, post=rows),
        "table_csv": Route(GM, ["own-1"]),
        "import_careers": Route(GM),
        "preview_careers": Route(GM, post=careers),
        "save_careers": Route(GM, post=careers),
        "careers_csv": Route(GM),
    }
