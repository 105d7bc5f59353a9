import pytest

from characters.queries.careers import all_careers, find_career, on_offer, shipped_careers
from tests.campaigns.test_random_table_files import opened
from tests.games import words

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
    assert (
        find_career(grim.campaign, "ale-conner").trappings
        == shipped_careers()["ale-conner"]["trappings"]
    )


def test_the_careers_go_out_and_come_back_unchanged(grim):
    form = opened(grim.gm, "preview_careers", grim.gm.get("careers_csv").content)
    preview = words(grim.gm.does("preview_careers", **form)["html"])
    assert preview.startswith(f"{len(shipped_careers())} are unchanged.")
    grim.gm.does("save_careers", **form)
    assert not grim.campaign.careers.exists()


@pytest.mark.slow
def test_the_most_careers_come_in_and_no_more(grim):
    rows = "".join(f"Clerk {n},Rogue,counting to {n},quill,Clerk 1\n" for n in range(5000))
    grim.gm.does("save_careers", **opened(grim.gm, "preview_careers", rows.encode()))
    assert len(all_careers(grim.campaign)) == len(shipped_careers()) + 5000
    assert "at most 5000" in grim.gm.is_refused("save_careers", text="Eel Wrangler")
    download = opened(grim.gm, "preview_careers", grim.gm.get("careers_csv").content)
    preview = words(grim.gm.does("preview_careers", **download)["html"])
    assert preview.startswith(f"{len(shipped_careers()) + 5000} are unchanged.")


@pytest.mark.parametrize("as_file", [False, True])
@pytest.mark.parametrize(
    ("text", "hidden"),
    [
        ("Name,Skills\nAle-Conner,sipping", True),
        ("Name,Skills,Hidden\nAle-Conner,sipping,\nEel Wrangler,wading,yes", True),
        ("Ale-Conner\nSkills: sipping\n\nEel Wrangler\nHidden: no\nTrappings: net\nElf: 3", True),
        ("Name,Skills,Hidden\nAle-Conner,sipping,no", False),
    ],
)
def test_an_import_changes_only_what_it_speaks_of(grim, text, hidden, as_file):
    grim.gm.does("edit_career", "ale-conner", field="hidden", value=True, was=False)
    grim.campaign.careers.update(elf=7)
    form = opened(grim.gm, "preview_careers", text.encode()) if as_file else {"text": text}
    assert ("stay hidden" in grim.gm.does("preview_careers", **form)["warnings"]) == hidden
    grim.gm.does("save_careers", **form)
    career = find_career(grim.campaign, "ale-conner")
    assert (career.hidden, career.skills, career.elf) == (hidden, "sipping", 7)
    assert career.trappings == shipped_careers()["ale-conner"]["trappings"]


def test_an_empty_cell_empties_that_list(grim):
    book = b"Name,Skills\nAle-Conner,\nEel Wrangler,wading"
    grim.gm.does("save_careers", **opened(grim.gm, "preview_careers", book))
    assert find_career(grim.campaign, "ale-conner").skills == ""


def test_a_hidden_career_is_known_however_its_name_is_typed(grim):
    grim.gm.does("save_careers", text="Name,Hidden\nKing's Épée,yes")
    grim.gm.does("save_careers", text="king’s E\u0301pe\u0301e")
    assert grim.campaign.careers.get().hidden
