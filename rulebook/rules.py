"""A campaign's rules: one value, made of parts. Screens ask it what to offer."""

from dataclasses import dataclass, replace

from rulebook.readings import READINGS, Reading
from rulebook.refusal import Refusal, gettext_noop

FUNKY_SIDES = (6, 8, 10, 12, 20, 30)
MAX_DIFFICULTY = 999
MAX_COUNTERS = 20
MAX_COUNT = 999  # that a counter holds


@dataclass(frozen=True, slots=True)
class Difficulty:
    name: str
    number: int


@dataclass(frozen=True, slots=True)
class CounterRule:
    """One of the GM's own, such as Ammunition, of which each hero has a number."""

    key: str  # what heroes' numbers are stored under, so it outlasts a new name
    name: str
    start: int = 0
    maximum: int | None = None
    refill: str = "never"  # or "session", or "adventure"
    adds_die: bool = False  # when one is spent on a roll

    def limited(self, count: int) -> int:
        return max(min(count, MAX_COUNT if self.maximum is None else self.maximum), 0)


@dataclass(frozen=True, slots=True)
class MarkedDie:
    name: str
    colour: str = "black"
    read: str = "always"  # in each hero's roll; or "on-a-hit", as the Gore Die is
    table: tuple[str, ...] = ()  # the words for each face from 1 to 6, or none
    raises: str = ""  # the key of a counter
    on_face: int = 6


@dataclass(frozen=True, slots=True)
class Rules:
    """The defaults are Darkworm Colt. `parts.py` says what each field may hold."""

    base: str = "darkworm"  # the preset that these started from
    reading: str = "highest-die"
    dice: str = "pool"
    checks: str = "ladder"
    difficulties: tuple[Difficulty, ...] = ()  # none: those that suit the reading
    no_fit: str = "six"
    lent_dice: bool = False
    killing_blow: bool = False
    critical: str | int = "none"
    inappropriate: bool = False
    teams: str = "pooled"
    heroes: str = "budget"
    budget: int = 10
    cap: int = 4
    further_cliches: bool = False  # beside a career
    specialties: bool = True
    sidekicks: bool = True
    hooks_and_tales: bool = False
    lucky_shots: bool = True
    rerolls: bool = True
    side_pumping: bool = True
    pumps: bool = False
    advancement: str = "half-even"
    fate: bool = False
    lethal: bool = False  # fights are, to begin with, even without gore
    magic: bool = False
    gore: bool = False
    gore_finisher: bool = False
    gore_hampers: bool = False  # without the GM's say
    counters: tuple[CounterRule, ...] = ()
    marked_die: MarkedDie | None = None
    table_rules: str = ""

    @property
    def reader(self) -> Reading:
        return READINGS[self.reading]

    @property
    def one_die(self) -> bool:
        return self.dice == "one-die"

    @property
    def funky(self) -> bool:
        return self.dice == "funky"

    @property
    def careers(self) -> bool:
        return self.heroes == "careers"

    @property
    def has_leaders(self) -> bool:
        return self.teams == "leader"

    @property
    def advances(self) -> bool:
        return self.advancement != "none"

    @property
    def starts_lethal(self) -> bool:
        """Whether a hero at 0 faces death, until the GM says otherwise for a fight."""
        return self.lethal or self.gore

    @property
    def has_heavy_hits(self) -> bool:
        return self.killing_blow or self.gore or self.inappropriate or self.critical != "none"

    @property
    def ladder(self) -> tuple[Difficulty, ...]:
        """Empty where every task is opposed."""
        if self.checks == "opposed":
            return ()
        return self.difficulties or tuple(Difficulty(*step) for step in self.reader.ladder)

    def counter(self, key: str) -> CounterRule | None:
        return next((counter for counter in self.counters if counter.key == key), None)

    def with_additions_of(self, other: "Rules") -> "Rules":
        """What a GM has added belongs to no preset, so it goes along to the next."""
        return replace(
            self,
            counters=other.counters,
            marked_die=other.marked_die,
            table_rules=other.table_rules,
        )

    def gentle(self) -> "Rules":
        """As a family table plays them."""
        return replace(self, killing_blow=False, gore=False, gore_finisher=False)

    def check(self) -> None:
        """Refuses parts that cannot be played together."""
        if self.dice != "pool" and not self.reader.reads_any_size:
            raise Refusal(
                gettext_noop(
                    "That way of reading a roll needs a handful of six-sided dice, "
                    "so it cannot go with one die or Funky Dice."
                )
            )
        if self.dice != "pool" and self.magic:
            raise Refusal(
                gettext_noop(
                    "Magic counts the sixes in a handful of six-sided dice, "
                    "so it cannot go with one die or Funky Dice."
                )
            )
        highest = self.reader.highest if self.dice == "pool" else None
        for step in self.ladder:
            if highest and step.number > highest:
                raise Refusal(
                    gettext_noop("Nobody could reach %(number)s: a roll scores %(most)s at most."),
                    number=step.number,
                    most=highest,
                )
        marked = self.marked_die
        if marked and marked.raises and not self.counter(marked.raises):
            raise Refusal(
                gettext_noop("“%(die)s” raises the counter “%(counter)s”, and there is none."),
                die=marked.name,
                counter=marked.raises,
            )
