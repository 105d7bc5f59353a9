"""The wording of rolls: the dice, which of them decided, and one sentence saying why."""

from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from campaigns.log import Button, Line, Reading, ShownDie, Throw, tells
from campaigns.models import Entry
from characters.lines import name_of
from characters.models import Character, Cliche
from rulebook.rulesets import Verdict, Why

KINDS = ("check", "exchange", "free")
_MOST_DRAWN = 60

Side = dict[str, Any]


def _throw(reading: Reading, side: Side, looked_at: int, decided: int | None) -> Throw:
    who = reading.row(Character, side["character"])
    cliche = reading.row(Cliche, side["cliche"]).name

    def mark(place: int) -> str:
        return "decided" if place == decided else "" if place < looked_at else "idle"

    dice = tuple(
        ShownDie(die["face"], die["sides"], die["kind"], mark(place))
        for place, die in enumerate(side["dice"])
    )
    return Throw(who.name, dice, "" if who.name.startswith(cliche) else cliche, who.colour)


@tells("check")
def check(entry: Entry, reading: Reading) -> Line:
    data, side = entry.payload, entry.payload["side"]
    words = {**data, "name": name_of(reading, side), "best": side["dice"][0]["face"]}
    if data["passed"]:
        text, why = (
            _("%(name)s succeeded"),
            _("The best die, %(best)s, meets Difficulty %(difficulty)s."),
        )
    else:
        text, why = (
            _("%(name)s failed"),
            _("The best die, %(best)s, misses Difficulty %(difficulty)s."),
        )
    return Line(text % words, why % words, (_throw(reading, side, 1, 0),))


def _reason(verdict: Verdict, winner: Side, loser: Side, loser_name: str) -> str:
    place = verdict.place
    words = {"count": place, "name": loser_name, "high": winner["dice"][place]["face"]}
    if verdict.why == Why.RAN_OUT:
        return ngettext(
            "The top dice tie, and %(name)s has no more to show.",
            "%(count)s pairs tie, and %(name)s has no more to show.",
            place,
        ) % words  # fmt: skip
    words["low"] = loser["dice"][place]["face"]
    if not place:
        return _("%(high)s beats %(low)s.") % words
    return ngettext(
        "The top dice tie, then %(high)s beats %(low)s.",
        "%(count)s pairs tie, then %(high)s beats %(low)s.",
        place,
    ) % words  # fmt: skip


def _loss(loser: Throw, left: int) -> str:
    name = _("%(name)s’s %(cliche)s") % {"name": loser.who, "cliche": loser.cliche}
    words = {"name": name if loser.cliche else loser.who, "left": left}
    if left:
        return _("%(name)s dropped to (%(left)s).") % words
    return _("%(name)s lost the last die.") % words


@tells("exchange")
def exchange(entry: Entry, reading: Reading) -> Line:
    data, sides = entry.payload, entry.payload["sides"]
    verdict = Verdict(**data["verdict"])
    throws = tuple(
        _throw(reading, side, verdict.place + 1, verdict.place if n == verdict.winner else None)
        for n, side in enumerate(sides)
    )
    if verdict.winner is None:
        return Line(_("A stand-off"), _("Every die ties, so nobody loses."), throws)
    won, lost = verdict.winner, 1 - verdict.winner
    why = _reason(verdict, sides[won], sides[lost], throws[lost].who)
    text = _("%(name)s won") % {"name": throws[won].who}
    if not data["obstacle"]:
        return Line(text, f"{why} {_loss(throws[lost], data['left'])}", throws)
    if reading.row(Character, sides[won]["character"]).kind != Character.Kind.OBSTACLE:
        return Line(_("%(name)s got through") % {"name": throws[won].who}, why, throws)
    viewer = reading.viewer
    buttons = (
        [Button(_("Take a die"), viewer.url("take_die", sides[lost]["cliche"]))]
        if viewer.is_gm
        else []
    )
    return Line(_("%(name)s held") % {"name": throws[won].who}, why, throws, tuple(buttons))


@tells("free")
def free(entry: Entry, reading: Reading) -> Line:
    data, author = entry.payload, reading.author(entry)
    words = {**data, "name": author}
    why = {
        None: _("%(notation)s comes to %(total)s."),
        True: _("%(notation)s: %(total)s meets %(target)s, a success."),
        False: _("%(notation)s: %(total)s misses %(target)s, a failure."),
    }[data["passed"]] % words
    some_dropped = not all(die["kept"] for die in data["dice"])
    kept = "decided" if some_dropped else ""
    dice = tuple(
        ShownDie(die["face"], die["sides"], mark=kept if die["kept"] else "idle")
        for die in data["dice"][:_MOST_DRAWN]
    )
    if len(dice) < len(data["dice"]):
        why += " " + _("The first %(count)s dice are shown.") % {"count": len(dice)}
    return Line(
        _("%(name)s rolled %(total)s") % words, why, (Throw(author, dice, data["notation"]),)
    )
