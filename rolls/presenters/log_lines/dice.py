"""A roll's dice as they are shown: whose they are, and which of them decided."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from campaigns.log.lines import ShownDie, Throw
from campaigns.log.reader import LogReader
from characters.models import Character
from characters.presenters.log_lines import cliche_name, is_veiled, name_of
from rolls.events.rolls import Member, Roll
from rulebook.dice import Die, DieKind, compared
from rulebook.sides import Side, Unanswered
from rulebook.verdicts import Why


def throws(reader: LogReader, seq: int, roll: Roll, place: int, name: str) -> tuple[Throw, ...]:
    """One for each member, or for real dice one for the side, since nobody says whose they are."""
    members, grim = roll.members[place], not reader.campaign.family
    marked = reader.share((_shown, seq, place), lambda: list(_shown(roll, place, grim)))
    if not members or (roll.sides[place].real and len(members) > 1):
        return (Throw(name, tuple(die for _, die in marked)),)

    def throw(owner: int, member: Member) -> Throw:
        who, no_fit = member.character, member.hand.no_fit
        cliche = "" if no_fit else cliche_of(reader, roll, who, member.choice.cliche)
        leader = reader.row(Character, member.leader_character)
        theirs = tuple(die for whose, die in marked if whose == owner)
        others = roll.plan.pooled and not reader.viewer.speaks_for(leader.seat_id)
        return Throw(name_of(reader, who), theirs, cliche, leader.colour, others)

    return tuple(throw(owner, member) for owner, member in enumerate(members))


def cliche_of(reader: LogReader, roll: Roll, character: int, cliche: int) -> str:
    """Its name, unless that is hidden or would only repeat the character's."""
    name = cliche_name(reader, cliche, roll.first)
    needless = is_veiled(reader, character) or name_of(reader, character).startswith(name)
    return "" if needless else name


def _shown(roll: Roll, place: int, shows_gore: bool) -> Iterator[tuple[int, ShownDie]]:
    """Each die with its owner, an exploded 6 being followed by its chain."""
    side = roll.sides[place]
    dice = _as_read(side) if side.real else side.dice
    marks = iter(_marks(roll, place, 1 + sum(1 + len(die.chain) for die in dice)))
    gore_was_read = shows_gore and roll.gore and roll.winner == place
    for die in dice:
        if die.kind is DieKind.APART and not shows_gore:
            continue
        mark = next(marks) if die.value or not die.face else "idle"
        mark = "" if die.gore and gore_was_read and mark == "idle" else mark
        yield die.owner, ShownDie(die.face, die.sides, die.kind, mark, die.gore and shows_gore)
        for face in die.chain:
            yield die.owner, ShownDie(face, mark=next(marks) if face == 6 else "idle", chained=True)


def _as_read(side: Side) -> list[Die]:
    """Real dice, with the faces that were told and blanks for the rest."""
    told, dice = side.told(), sorted(compared(side.dice), key=lambda die: -die.sides)
    with suppress(Unanswered):
        while side.by_sets and side.has(len(dice)):  # sixes that exploded
            dice.append(Die())
    faces = [*told, *[0] * (len(dice) - len(told))]
    read = [Die(sides=die.sides, face=face) for die, face in zip(dice, faces, strict=True)]
    with suppress(Unanswered):
        if not (red := side.gore()):
            return read
        if any(die.kind is DieKind.APART for die in side.dice):
            return [*read, Die(DieKind.APART, face=red, gore=True)]
        place = faces.index(red if red in faces else 0)
        read[place] = replace(read[place], face=red, gore=True)
    return read


def _marks(roll: Roll, place: int, count: int) -> list[str]:
    """For each face that counts, from the best down."""
    verdict = roll.outcome and roll.outcome.verdict
    if roll.ruled:
        return [""] * count
    won = "decided" if not verdict or verdict.winner == place else ""
    deciding = verdict.place if verdict else 0
    by_score = verdict and verdict.why is Why.SCORE
    marks = ["idle"] * count if by_score else [*[""] * deciding, won, *["idle"] * count]
    if verdict and verdict.scores:
        for at in range(roll.sides[place].best_set()[1]):
            marks[at] = "decided" if won and (by_score or at == deciding) else "counted"
    return marks
