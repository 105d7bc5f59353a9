"""The rulesets: how a pool is made and ranked, and what losing costs."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from rulebook import odds, scores, verdicts
from rulebook.dice import Die, DieKind, Pool, Source
from rulebook.odds import Odds
from rulebook.pools import Hand, kinds_in
from rulebook.refusal import Refusal, gettext_noop
from rulebook.sides import Side
from rulebook.verdicts import Verdict

MAX_POOL = 200
DIFFICULTIES = {
    4: gettext_noop("Regular"),
    5: gettext_noop("Challenging"),
    6: gettext_noop("Heroic"),
}
_KILLING_BLOW_LOSS = {4: 2, 5: 2, 6: 3}


@dataclass(frozen=True, slots=True)
class Options:
    killing_blow: bool = False
    gore: bool = False
    gore_finisher: bool = False


@dataclass(frozen=True, slots=True)
class Blow:
    loss: int = 1
    die: int = 0  # the face of the extra die that set the loss, if one was rolled
    critical: bool = False


class Ruleset:
    """Darkworm Colt, of which the others are variants: the highest die wins, then the next."""

    key = "darkworm"
    title = gettext_noop("Darkworm Colt")
    summary = gettext_noop("Roll a handful of six-sided dice. The highest die wins.")
    one_die = False
    difficulties = DIFFICULTIES  # without any, every task is opposed
    # Heroes share out dice, and have Specialties, luck and side-pumping. Or else they have careers.
    careers = False
    magic = False
    by_sets = False  # see `Side`
    lethal = False  # fights are, to begin with, even without gore
    gore_hampers = False  # without the GM's say
    # The campaign settings that these rules offer, and how each starts.
    settings = {"killing_blow": False, "gore": False, "gore_finisher": False, "fate": False}
    always = frozenset({"advancement", "further_cliches"})

    def dice(self, kinds: list[DieKind]) -> Pool:
        return tuple(Die(kind) for kind in kinds)

    def unskilled(self, kinds: list[DieKind]) -> Pool:
        return tuple(Die(kind, six_only=True) for kind in kinds)

    def with_gore(self, pool: Pool) -> Pool:
        return (replace(pool[0], gore=True), *pool[1:])

    def pool(self, hands: Sequence[Hand], *, gore: bool = False) -> Pool:
        """A whole side's dice, each knowing whose hand it came from."""
        kinds = [kinds_in(hand) for hand in hands]
        if (count := sum(map(len, kinds))) > MAX_POOL:
            raise Refusal(
                gettext_noop("That makes %(count)s dice on one side, and the limit is %(most)s."),
                count=count,
                most=MAX_POOL,
            )
        pool: list[Die] = []
        for owner, (hand, theirs) in enumerate(zip(hands, kinds, strict=True)):
            dice = self.unskilled(theirs) if hand.no_fit else self.dice(theirs)
            if owner or hand.spell:  # copying dice is much of a preview's work
                dice = tuple(replace(die, owner=owner, explodes=bool(hand.spell)) for die in dice)
            pool += dice
        return self.with_gore(tuple(pool)) if gore and pool else tuple(pool)

    def passes(self, side: Side, difficulty: int) -> bool:
        return side.face(0) >= difficulty

    def compare(self, first: Side, second: Side) -> Verdict:
        return verdicts.die_by_die(first, second)

    def blow(self, winner: Side, loser: Side, options: Options, source: Source) -> Blow:
        if not (options.killing_blow and winner.face(0) >= 6):
            return Blow()
        die = source(6)
        return Blow(_KILLING_BLOW_LOSS.get(die, 1), die)

    def odds(self, first: Pool, second: Pool) -> Odds:
        return odds.die_by_die(first, second)

    def odds_work(self, first: Pool, second: Pool) -> int:
        return odds.work(first, second)

    def rounds(self, ours: int, theirs: int) -> list[tuple[int, int, Fraction]]:
        """For `odds.to_the_end`, so without gore or Killing Blows."""
        chances = self.odds(self.pool([Hand(ours)]), self.pool([Hand(theirs)]))
        return [(0, 1, chances.win), (1, 0, chances.lose)]


class NoPool(Ruleset):
    key = "no-pool"
    title = gettext_noop("No-Pool")
    summary = gettext_noop("Roll one die of twice your rating: a (4) rolls a d8.")
    one_die = True

    def dice(self, kinds: list[DieKind]) -> Pool:
        return (Die(sides=2 * len(kinds)),) if kinds else ()

    def with_gore(self, pool: Pool) -> Pool:
        return (*pool, Die(DieKind.APART, gore=True))


class Warhammer(Ruleset):
    key = "warhammer"
    title = gettext_noop("Warhammer")
    summary = gettext_noop(
        "Careers, Fate Points and Chaos. Score your best face times how many show it."
    )
    difficulties = {}
    careers = magic = by_sets = lethal = gore_hampers = True
    settings = {
        "gore": True,
        "gore_finisher": False,
        "advancement": False,
        "further_cliches": False,
    }
    always = frozenset({"fate"})

    def unskilled(self, kinds: list[DieKind]) -> Pool:
        return self.dice(kinds)

    def compare(self, first: Side, second: Side) -> Verdict:
        return scores.compare(first, second)

    def blow(self, winner: Side, loser: Side, options: Options, source: Source) -> Blow:
        if not scores.is_critical(scores.score(winner), scores.score(loser)):
            return Blow()
        die = source(6)
        return Blow(die, die, critical=True)

    def odds(self, first: Pool, second: Pool) -> Odds:
        return scores.odds(first, second)

    def odds_work(self, first: Pool, second: Pool) -> int:
        return scores.work(first, second)

    def rounds(self, ours: int, theirs: int) -> list[tuple[int, int, Fraction]]:
        pools = self.pool([Hand(ours)]), self.pool([Hand(theirs)])
        chances = self.odds(*pools)
        dealt, taken = scores.critical_chance(*pools), scores.critical_chance(*pools[::-1])
        rounds = [(0, 1, chances.win - dealt), (1, 0, chances.lose - taken)]
        rounds += [(0, n, dealt / 6) for n in range(1, 7)]
        return rounds + [(n, 0, taken / 6) for n in range(1, 7)]


RULESETS = {rules.key: rules for rules in (Ruleset(), NoPool(), Warhammer())}
DEFAULT = Ruleset.key
