from characters.careers import all_of, find, on_offer, shipped
from tests.campaigns.test_table_files import opened
from tests.tables import words

BOOK = "Name,Class,Skills,Exits\nale-conner,,sipping,Eel Wrangler\nEel Wrangler,,wading,Pope"


def test_the_preview_says_what_is_new_and_what_is_replaced(grim):
    preview = grim.gm.does("preview_careers", text=BOOK)
    assert words(preview["html"]).startswith("1 is new. 1 replaces a career of the same name.")
    assert "choose here: Eel Wrangler. These exits lead to no career: Pope." in words(
        preview["warnings"]
    )
    assert "Row 4" in grim.gm.is_refused("save_careers", text=BOOK + "\n,Rogue,x,")
    assert not grim.campaign.careers.exists()


def test_a_books_careers_take_the_place_of_those_that_ship(grim):
    for text in (BOOK, BOOK.replace("wading", "digging")):
        grim.gm.does("save_careers", text=text, calling="rogue", hide_shipped="on")
    assert [(c.key, c.calling, c.skills) for c in on_offer(grim.campaign)] == [
        ("ale-conner", "academic", "sipping"),
        ("own-1", "rogue", "digging"),
    ]
    assert find(grim.campaign, "ale-conner").trappings == shipped()["ale-conner"]["trappings"]


def test_the_careers_go_out_and_come_back_unchanged(grim):
    form = opened(grim.gm, "preview_careers", grim.gm.get("careers_csv").content)
    preview = words(grim.gm.does("preview_careers", **form)["html"])
    assert preview.startswith(f"{len(shipped())} are unchanged.")
    grim.gm.does("save_careers", **form)
    assert not grim.campaign.careers.exists()


def test_the_most_careers_come_in_and_no_more(grim):
    rows = "".join(f"Clerk {n},Rogue,counting to {n},quill,Clerk 1\n" for n in range(5000))
    grim.gm.does("save_careers", **opened(grim.gm, "preview_careers", rows.encode()))
    assert len(all_of(grim.campaign)) == len(shipped()) + 5000
    assert "at most 5000" in grim.gm.is_refused("save_careers", text="Eel Wrangler")
