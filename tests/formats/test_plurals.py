import pytest

from formats.plurals import plural

KNOWN = """Wax Cultist/Wax Cultists, Witch/Witches, Harpy/Harpies, Monkey/Monkeys, Newts/Newts,
    Dire Wolf/Dire Wolves, Watchman/Watchmen, Shaman/Shamans, Fishwife/Fishwives, Ox/Oxen,
    Fox/Foxes, Man-at-Arms/Men-at-Arms, Knight of the Bath/Knights of the Bath, ORC/ORCS,
    McTavish/McTavishes, Abbess/Abbesses, Bailiff/Bailiffs, Half-Elf/Half-Elves"""
GUESSES = """Sheep, Octopus, Grubb the Bold, The Butler, Something unseen, Żółw, Unit 7, Mosquito,
    Undead, Lizardfolk, Watchmen, Damned, R2D, Thing That Waits, Café, 鬼"""


@pytest.mark.parametrize("pair", KNOWN.split(","))
def test_a_plural_that_is_sure(pair):
    one, many = pair.strip().split("/")
    assert plural(one) == many


@pytest.mark.parametrize("name", GUESSES.split(","))
def test_no_plural_is_guessed(name):
    assert plural(name.strip()) is None
