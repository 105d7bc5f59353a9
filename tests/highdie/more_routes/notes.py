from functools import partial

from tests.dungeons.files import picture_file
from tests.highdie.routes import GM, SEATED, Route, edit


def routes(table):
    """The note is the GM's alone. `tests/journal/test_notes.py` has who may read a shared one."""
    upload = partial(picture_file, (40, 4))
    table.gm.does("make_note", title="Old Meg")
    note = table.campaign.notes.latest("pk")
    table.gm.does("set_note_picture", note, picture=upload)
    return {
        "notes": Route(SEATED),
        "make_note": Route(GM, post={"title": "The Weir"}),
        "note": Route(GM, [note]),
        "edit_note": Route(GM, [note], edit("title", note.title)),
        "note_picture": Route(GM, [note]),
        "set_note_picture": Route(GM, [note], {"picture": upload}),
        "remove_note_picture": Route(GM, [note], {}),
        "show_note": Route(GM, [note], {}),
        "take_down_note": Route(GM, [note], {}),
        "remove_note": Route(GM, [note], {}),
    }
