"""A roll's dice as they are shown: whose they are, and which of them decided."""

from contextlib import suppress
from dataclasses import replace

from campaigns.log import Reading, ShownDie, Throw
from characters.lines import is_veiled, name_of
from characters.models import Character, Cliche
from rolls.records import Member, Roll
from rulebook.dice import Die, Kind, compared
from rulebook.sides import Side, Unanswered


def cliche_of(reading: Reading, character: int, cliche: int) -> str:
    """Its name, unless that is hidden or would only repeat the character's."""
    name = reading.row(Cliche, cliche).name
    return (
        ""
        if is_veiled(reading, character) or name_of(reading, character).startswith(name)
        else name
    )


def _as_read(side: Side) -> list[Die]:
    """Real dice, with the faces that were told and blanks for the rest."""
    told, dice = side.told(), sorted(compared(side.dice), key=lambda die: -die.sides)
    faces = [*told, *[0] * (len(dice) - len(told))]
    read = [Die(sides=die.sides, face=face) for die, face in zip(dice, faces, strict=True)]
    with suppress(Unanswered):
        if not (red := side.gore()):
            return read
        if len(dice) < len(side.dice):
            return [*read, Die(Kind.APART, face=red, gore=True)]
        place = faces.index(red if red in faces else 0)
        read[place] = replace(read[place], face=red, gore=True)
    return read


def throws(reading: Reading, roll: Roll, place: int, name: str) -> tuple[Throw, ...]:
    """One for each member, or for real dice one for the side, since nobody says whose they are."""
    side, members = roll.sides[place], roll.members[place]
    verdict = roll.outcome and roll.outcome.verdict
    deciding = verdict.place if verdict else 0
    decides = not roll.ruled and (not verdict or verdict.winner == place)
    shows_gore = not reading.campaign.family

    def shown(at: int, die: Die) -> ShownDie:
        looked_at = roll.ruled or (at <= deciding and (die.value or side.real))
        mark = (
            "decided" if decides and at == deciding and looked_at else "" if looked_at else "idle"
        )
        told_gore = die.gore and shows_gore and roll.gore and verdict and verdict.winner == place
        mark = "" if told_gore and mark == "idle" else mark
        return ShownDie(die.face, die.sides, die.kind, mark, die.gore and shows_gore)

    dice = _as_read(side) if side.real else side.dice
    marked = [
        (die.owner, shown(at, die))
        for at, die in enumerate(dice)
        if shows_gore or die.kind is not Kind.APART
    ]
    if side.real and len(members) > 1:
        return (Throw(name, tuple(die for _, die in marked)),)

    def throw(owner: int, member: Member) -> Throw:
        cliche = (
            "" if member.hand.no_fit else cliche_of(reading, member.character, member.choice.cliche)
        )
        colour = reading.row(Character, member.leader_character).colour
        theirs = tuple(die for whose, die in marked if whose == owner)
        return Throw(name_of(reading, member.character), theirs, cliche, colour)

    return tuple(throw(owner, member) for owner, member in enumerate(members))
