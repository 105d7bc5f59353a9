from django.core.files.uploadedfile import SimpleUploadedFile

from formats.random_tables.rows import read_rows
from tests.games import words


def opened(gm, route, data):
    reply = gm.does(route, file=SimpleUploadedFile("saved.csv", data))
    return {field: reply[field] for field in ("text", "carried")}


def test_a_file_is_previewed_corrected_saved_and_taken_out_again(game):
    gm = game.gm
    form = opened(gm, "preview_table", b"Lanes;\nd8;Result\n2-Jan;<b>Fog\n3-6;=Rain")
    assert form["text"] == "# Lanes\nDice: d8\n\n1-2. <b>Fog\n3-6. =Rain\n"
    preview = gm.does("preview_table", **form)
    assert words(preview["html"]) == "Lanes 2 rows d8 Result 1–2 <b>Fog 3–6 =Rain"
    assert words(preview["warnings"]) == "A gap: nothing is listed for 7–8."
    assert "Row 6" in gm.is_refused("save_table", text=form["text"] + "8-7. Sun")
    assert not game.campaign.tables.exists()
    gm.does("save_table", text=form["text"] + "7. Sun")
    gm.does("save_table", **opened(gm, "preview_table", gm.get("table_csv", "own-1").content))
    stored = ("Lanes", "d8", "1-2. <b>Fog\n3-6. =Rain\n7. Sun")
    assert list(game.campaign.tables.values_list("name", "dice", "rows")) == [stored, stored]


def test_the_most_rows_come_in_though_they_are_too_long_to_paste(game):
    rows = "".join(
        f"{n},A stranger asks the way to door number {n} and leaves\n" for n in range(1, 5001)
    )
    form = opened(game.gm, "preview_table", rows.encode())
    assert "5000 rows" in game.gm.does("preview_table", **form)["html"]
    assert "again" in game.gm.is_refused("save_table", carried=form["carried"][9:])
    game.gm.does("save_table", **form, name="Strangers")
    assert len(read_rows(game.campaign.tables.get(name="Strangers").rows)) == 5000
