"""Settling one exchange, and sharing out what it costs the losers."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from rulebook.dice import Die, Source
from rulebook.pools import Hand
from rulebook.refusal import gettext_noop
from rulebook.rules import Rules
from rulebook.sides import Ask, Question, Side
from rulebook.verdicts import Verdict

MAX_GORE = 7
INAPPROPRIATE_LOSS = 3
KILLING_BLOW_LOSS = {4: 2, 5: 2, 6: 3}
_FINISHER = 3


@dataclass(frozen=True, slots=True)
class Blow:
    loss: int = 1
    die: int = 0  # the face of the extra die that set the loss, if one was rolled
    critical: bool = False
    inappropriate: bool = False  # the winner's Cliché was
    outweighed: tuple[int, ...] = ()  # the faces of extra dice that lost to a heavier hit

    @property
    def rolled(self) -> tuple[int, ...]:
        return (self.die, *self.outweighed) if self.die else self.outweighed


@dataclass(frozen=True, slots=True)
class Outcome:
    verdict: Verdict
    blow: Blow = field(default_factory=lambda: Blow(0))
    gore: int = 0  # the winner's Gore Die
    natural: Blow | None = None  # what the dice alone would take, if a Cliché was inappropriate


def is_critical(winner: int, loser: int) -> bool:
    """By their scores."""
    return winner > 2 * loser


def is_inappropriate(hands: Sequence[Hand]) -> bool:
    """A team is only if all its members are."""
    return bool(hands) and all(hand.inappropriate for hand in hands)


def _blow(rules: Rules, winner: Side, loser: Side, source: Source) -> Blow:
    """The heaviest that the dice allow."""
    reader, blows = rules.reader, []
    # Both first, so that no question about real dice can make the server roll a die twice.
    critical = rules.critical != "none" and is_critical(reader.score(winner), reader.score(loser))
    killing = rules.killing_blow and reader.shows_six(winner)
    if critical:
        die = source(6) if rules.critical == "d6" else 0
        blows.append(Blow(die or int(rules.critical), die, critical=True))
    if killing:
        die = source(6)
        blows.append(Blow(KILLING_BLOW_LOSS.get(die, 1), die))
    heaviest, *others = sorted(blows, key=lambda blow: -blow.loss) or [Blow()]
    return replace(heaviest, outweighed=tuple(other.die for other in others if other.die))


def weighed(outcome: Outcome, hands: Sequence[Sequence[Hand]]) -> Outcome:
    """An inappropriate Cliché takes 3 dice from an appropriate one, and only ever loses 1."""
    blow, won = outcome.natural or outcome.blow, outcome.verdict.winner
    if won is not None and is_inappropriate(hands[1 - won]):
        return replace(outcome, blow=Blow(), natural=blow)
    if won is not None and is_inappropriate(hands[won]) and blow.loss <= INAPPROPRIATE_LOSS:
        return replace(outcome, blow=Blow(INAPPROPRIATE_LOSS, inappropriate=True), natural=blow)
    return replace(outcome, blow=blow, natural=None)


def settle(
    rules: Rules,
    first: Side,
    second: Side,
    source: Source,
    hands: Sequence[Sequence[Hand]] = ((), ()),
) -> Outcome:
    verdict = rules.reader.compare(first, second)
    if (won := verdict.winner) is None:
        return Outcome(verdict)
    winner, loser = (second, first) if won else (first, second)
    gore = gore_face(rules, winner)
    return weighed(Outcome(verdict, _blow(rules, winner, loser, source), gore), hands)


def face_of(rules: Rules, side: Side, die: Die) -> int:
    """Of the Gore Die or a marked die."""
    if not side.real:
        return die.face
    options = rules.reader.possible_faces(side, die)
    if die.gore:
        return side.answer(Question(Ask.GORE, options, gettext_noop("What does the red die show?")))
    prompt = gettext_noop("%(die)s: what does it show for %(name)s?")
    return side.answer(Question(Ask.MARKED, options, prompt, die.owner))


def gore_face(rules: Rules, side: Side) -> int:
    """0 if the side has no Gore Die."""
    return next((face_of(rules, side, die) for die in side.dice if die.gore), 0)


def victim_among(current: Sequence[int], named: int | None = None) -> int:
    """Who takes a heavy hit: the one named, else whoever has most dice, else the first listed."""
    return named if named is not None else current.index(max(current))


def losses(rules: Rules, members: int, victim: int, loss: int) -> list[int]:
    others = 0 if rules.has_leaders else min(loss, 1)
    return [loss if place == victim else others for place in range(members)]


def gore_level(rules: Rules, face: int, victim_dice: int) -> int:
    finished = face and rules.gore_finisher and victim_dice == 1
    return min(face + _FINISHER, MAX_GORE) if finished else face
