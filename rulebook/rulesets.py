"""The rulesets: how a pool is made and ranked, and what losing costs."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from rulebook import odds, verdicts
from rulebook.dice import Die, Kind, Pool, Source
from rulebook.hands import Hand, kinds_in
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


class Ruleset:
    """Darkworm Colt, of which the others are variants: the highest die wins, then the next."""

    key = "darkworm"
    title = gettext_noop("Darkworm Colt")
    summary = gettext_noop("Roll a handful of six-sided dice. The highest die wins.")
    one_die = False

    def dice(self, kinds: list[Kind]) -> Pool:
        return tuple(Die(kind) for kind in kinds)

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
            unskilled = [Die(kind, six_only=True) for kind in theirs]
            pool += [
                replace(die, owner=owner)
                for die in (unskilled if hand.no_fit else self.dice(theirs))
            ]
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

    def odds(self, first: Pool, second: Pool) -> odds.Odds:
        return odds.die_by_die(first, second)

    def rounds(self, ours: int, theirs: int) -> list[tuple[int, int, Fraction]]:
        """For `odds.to_the_end`, so without gore or Killing Blows."""
        chances = self.odds(self.pool([Hand(ours)]), self.pool([Hand(theirs)]))
        return [(0, 1, chances.win), (1, 0, chances.lose)]


class NoPool(Ruleset):
    key = "no-pool"
    title = gettext_noop("No-Pool")
    summary = gettext_noop("Roll one die of twice your rating: a (4) rolls a d8.")
    one_die = True

    def dice(self, kinds: list[Kind]) -> Pool:
        return (Die(sides=2 * len(kinds)),) if kinds else ()

    def with_gore(self, pool: Pool) -> Pool:
        return (*pool, Die(Kind.APART, gore=True))


RULESETS = {rules.key: rules for rules in (Ruleset(), NoPool())}
DEFAULT = Ruleset.key
