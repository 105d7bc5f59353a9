"""A roll from plan to result, as plain values that are stored as JSON."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace

from campaigns.models import Entry
from campaigns.stored import load
from rulebook.combat import Outcome
from rulebook.dice import compared
from rulebook.magic import Magic
from rulebook.pools import Hand
from rulebook.rulesets import Options
from rulebook.sides import Side

HANDICAPS = frozenset({"lost-tools", "poor", "hopeless", "no-fit"})


@dataclass(frozen=True, slots=True)
class Spell:
    kind: Magic
    dice: int
    words: str = ""
    school: str = ""


@dataclass(frozen=True, slots=True)
class Choice:
    """What someone tapped for a roll."""

    cliche: int
    extras: tuple[str, ...] = ()
    borrowed: tuple[int, ...] = ()  # a donor Cliché for each die
    aim: int | None = None  # whom a heavy hit should fall on
    spell: Spell | None = None

    def standing(self) -> "Choice":
        """What carries over to the next round: nothing that is spent."""
        return Choice(self.cliche, tuple(extra for extra in self.extras if extra != "lucky"))


@dataclass(frozen=True, slots=True)
class Part:
    character: int
    choice: Choice | None = None  # None: whatever they last chose
    awaited: bool = False
    handicaps: tuple[str, ...] = ()  # the GM's, which hold whatever the player chooses


@dataclass(frozen=True, slots=True)
class Team:
    parts: tuple[Part, ...]
    real: bool = False
    dice: int = 0  # of a task that nobody has named, which has no parts


@dataclass(frozen=True, slots=True)
class Plan:
    """Who is to roll: one team against a Difficulty, or two against each other."""

    teams: tuple[Team, ...]
    difficulty: int = 0
    fight: int | None = None
    pooled: bool = False
    harmless: bool = False  # one opposed roll, which costs no dice
    secret: bool = False
    asked: bool = False

    def parts(self) -> Iterator[Part]:
        return (part for team in self.teams for part in team.parts)

    def awaited(self) -> list[int]:
        return [part.character for part in self.parts() if part.awaited]

    def side_of(self, character: int) -> int | None:
        sides = enumerate(self.teams)
        return next(
            (n for n, team in sides if any(p.character == character for p in team.parts)), None
        )

    def with_team(self, side: int, team: Team) -> "Plan":
        return replace(self, teams=(*self.teams[:side], team, *self.teams[side + 1 :]))

    def with_parts(self, change: Callable[[Part], Part]) -> "Plan":
        teams = (replace(team, parts=tuple(map(change, team.parts))) for team in self.teams)
        return replace(self, teams=tuple(teams))

    def handicaps_of(self, character: int) -> tuple[str, ...]:
        return next((part.handicaps for part in self.parts() if part.character == character), ())


@dataclass(frozen=True, slots=True)
class Member:
    """Someone with dice in hand. `choice` is cut down to what they could pay for."""

    character: int
    leader_character: int
    choice: Choice
    hand: Hand
    unpaid: bool = False  # until a secret roll is revealed


@dataclass(frozen=True, slots=True)
class Hit:
    character: int
    cliche: int
    lost: int = 0
    left: int = 0
    out: bool = False
    down: bool = False  # a hero, who now faces death
    held: bool = False  # it lands when the secret roll is revealed


@dataclass(frozen=True, slots=True)
class Chaos:
    character: int
    school: str
    sixes: int
    words: str = ""
    out: bool = False  # by a Doom


@dataclass(frozen=True, slots=True)
class Roll:
    plan: Plan
    rules: str
    members: tuple[tuple[Member, ...], ...]
    sides: tuple[Side, ...]
    options: Options = field(default_factory=Options)
    round: int = 0
    # Numbers in the log: of the roll as first made, and of the entry that this one takes over from.
    first: int = 0
    replaces: int = 0
    rerolled: tuple[int, ...] = ()  # characters who have had their one reroll
    by_reroll: bool = False
    revealed: bool = False  # what it replaces is the same roll, made in secret
    overruled: bool = False  # while it was a secret
    # The result.
    passed: bool | None = None
    ruled: bool = False
    outcome: Outcome | None = None
    hits: tuple[Hit, ...] = ()  # the victim's comes first
    gore: int = 0
    gore_words: str = ""
    chaos: tuple[Chaos, ...] = ()
    decided: bool = False  # it left a side with nobody standing

    @property
    def kind(self) -> str:
        return "check" if self.plan.difficulty else "exchange"

    def everyone(self) -> Iterator[Member]:
        return (member for team in self.members for member in team)

    def is_held_for(self, character: int) -> bool:
        return any(member.unpaid and member.character == character for member in self.everyone())

    def casters(self) -> Iterator[tuple[int, int, Member, Spell]]:
        """Each with their side and their place on it."""
        for side, team in enumerate(self.members):
            for place, member in enumerate(team):
                if member.choice.spell:
                    yield side, place, member, member.choice.spell

    def can_be_rerolled(self, character: int, their_last_roll: int | None) -> bool:
        return their_last_roll == self.first and character not in self.rerolled

    def with_side(self, place: int, side: Side) -> "Roll":
        return replace(self, sides=(*self.sides[:place], side, *self.sides[place + 1 :]))

    def gentle(self) -> "Roll":
        """For a family table that was switched on after the dice were picked up."""

        def plain(side: Side) -> Side:
            return replace(
                side, dice=tuple(replace(die, gore=False) for die in compared(side.dice))
            )

        return replace(self, options=Options(), sides=tuple(map(plain, self.sides)))

    def undecided(self) -> "Roll":
        return replace(
            self,
            passed=None,
            ruled=False,
            outcome=None,
            hits=(),
            gore=0,
            gore_words="",
            decided=False,
        )


def roll_of(entry: Entry) -> Roll:
    """With the GM's words for any Mishap that they have reworded."""
    roll = load(Roll, entry.payload)
    if not entry.reworded:
        return roll
    chaos = (replace(c, words=entry.reworded.get(str(c.character), c.words)) for c in roll.chaos)
    return replace(roll, chaos=tuple(chaos))
