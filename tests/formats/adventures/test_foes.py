import pytest

from dungeons.maps.importing import summary
from formats.adventures.foes import foes_in


@pytest.mark.parametrize(
    ("notes", "expected"),
    [
        ("Out crawl 3 Tomb Rats (1).", ["3 Tomb Rats"]),
        ("Three Goblins (2) and an Ogre (4) play cards.", ["3 Goblins", "1 Ogre"]),
        ("Bats x4 (2)\nEels (3)x2: slippery", ["4 Bats", "2 Eels"]),
        ("Here sleeps a truly enormous marsh toad (5).", ["1 marsh toad"]),
        ("Beware Odo the Unwashed (3)!", ["1 Odo the Unwashed"]),
        ("Foes: Cave Newt (4), 2 Imps (1)", ["1 Cave Newt", "2 Imps"]),
        ("An Imp (2).\nLater, 5 Imp (2).", ["5 Imp"]),
        ("Go to room (3), by the door (2). A sword (+1), darts (1d6), a book (1984).", []),
        (
            "Dr. Moss: Quack (4), Friend of 3 Kings (2)",
            ["1 Dr. Moss: Quack 4, Friend of 3 Kings 2"],
        ),
        ("Random Encounters (2d6)\nWandering Monsters (2d6)", []),
        ("• Very big dog with lasers (3) – good boy", ["1 Very big dog with lasers"]),
        ("Rex - Dog with lasers (3), Digger (2)", ["1 Rex: Dog with lasers 3, Digger 2"]),
        ("Odo (Clerk (3), Coward (2)) hides.", ["1 Odo: Clerk 3, Coward 2"]),
        ("Sir Dampier\nKnight (4), Bore (3)", ["1 Sir Dampier: Knight 4, Bore 3"]),
        ("Ada\nShe is tall.\nClichés: Spy (4), Cook (1)", ["1 Ada: Spy 4, Cook 1"]),
    ],
)
def test_foes_are_found_in_notes(notes, expected):
    def told(foe):
        cliches = ", ".join(f"{one.name} {one.rating}" for one in foe.cliches)
        return f"{foe.count} {foe.name}" + (f": {cliches}" if foe.cliches[1:] else "")

    assert list(map(told, foes_in(notes.splitlines()))) == expected


def test_a_plain_key_has_foes_too_but_its_rooms_are_none():
    found = summary(b"1. Pump Room (3)\nIn the pipes are 2 Grease Imps (2).\n2. Shed (1)")
    (foe,) = found["foes"]
    assert (foe["name"], foe["count"], foe["sidekicks"], foe["gear"]) == ("Grease Imps", 2, [], [])
    assert [(one["name"], one["rating"], one["current"]) for one in foe["cliches"]] == [
        ("Grease Imps", 2, 2)
    ]
