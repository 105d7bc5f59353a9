"""What one character brings to a roll, and the dice that a side's hands make."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import ceil

from rulebook.dice import Die, DieKind, Pool
from rulebook.magic import Magic
from rulebook.refusal import Refusal, gettext_noop
from rulebook.rules import Rules

MAX_POOL = 200
SPECIALTY_DICE = 2
DIRECT_DAMAGE_DICE = 2
LENT_DICE = 2


@dataclass(frozen=True, slots=True)
class Hand:
    current: int
    specialty: bool = False
    gear: int = 0
    lucky_shot: bool = False
    borrowed: int = 0
    halved: bool = False  # lost tools, a poor weapon, or both
    hopeless: bool = False
    no_fit: bool = False
    penalty: int = 0
    spell: Magic | None = None  # with `current` as the dice that the caster chose
    swayed: bool = False  # resisting a spell that sways
    sides: int = 6  # of each die, with Funky Dice
    pumped: int = 0  # the dice that a pump adds
    spent: int = 0  # counters that each add a die
    lent: bool = False
    inappropriate: bool = False
    helps: bool = False  # a leader, and so adds only sixes
    doubled: bool = False  # a leader, after someone has volunteered
    marked: bool = False  # one of the dice is the marked die
    extra: int = 0  # dice added for this roll, or below 0 taken away


def kinds_in(hand: Hand) -> list[DieKind]:
    """One for each die."""
    if hand.hopeless:
        return []
    boosts = [DieKind.LUCKY] * hand.lucky_shot + [DieKind.SPENT] * hand.spent
    lent = [DieKind.LENT] * (LENT_DICE * hand.lent)
    if hand.no_fit:
        kinds = (lent or [DieKind.CLICHE]) * (1 + hand.doubled) + boosts
    elif hand.current < 1:
        raise Refusal(gettext_noop("That Cliché has no dice left. Choose another."))
    else:
        divisor = 3 if hand.swayed else 2 if hand.halved else 1
        kinds = [DieKind.CLICHE] * ceil(hand.current / divisor) * (1 + hand.doubled)
        kinds += [DieKind.SPECIALTY] * (SPECIALTY_DICE * hand.specialty)
        kinds += [DieKind.GEAR] * hand.gear + boosts + [DieKind.BORROWED] * hand.borrowed
        kinds += [DieKind.PUMP] * hand.pumped + lent
    kinds += [DieKind.SPELL] * (DIRECT_DAMAGE_DICE * (hand.spell is Magic.DIRECT))
    kinds = kinds[min(hand.penalty + max(-hand.extra, 0), len(kinds) - 1) :]
    return kinds + [DieKind.EXTRA] * hand.extra


def with_extra(hand: Hand, extra: int) -> Hand:
    """With as many of those dice as can be added or taken: the last one always stays."""
    if not (extra and (count := len(kinds_in(replace(hand, extra=0))))):
        return hand
    return replace(hand, extra=max(hand.extra + extra, 1 - count))


def leader_among(hands: Sequence[Hand], wish: Sequence[bool]) -> int:
    """The highest Cliché in use. On a tie, one who would like to, or else the first listed."""

    def height(place: int) -> tuple[int, bool]:
        hand = hands[place]
        return 0 if hand.no_fit or hand.hopeless else hand.current * hand.sides, wish[place]

    return max(range(len(hands)), key=height)


def _dice(rules: Rules, hand: Hand, kinds: list[DieKind], owner: int) -> list[Die]:
    unskilled = hand.no_fit and not hand.lent and rules.no_fit == "six"
    sides = hand.sides if rules.funky and not hand.no_fit else 6
    if rules.one_die and kinds and not (hand.no_fit and not hand.lent):
        kinds, sides = [DieKind.CLICHE], 2 * len(kinds)
    six_only, explodes = unskilled or hand.helps, bool(hand.spell)
    return [Die(kind, sides, owner=owner, six_only=six_only, explodes=explodes) for kind in kinds]


def _singled_out(rules: Rules, dice: list[Die], **mark: bool) -> list[Die]:
    """Its table has six rows, so where no plain d6 can be spared a further one is rolled beside."""
    free = (n for n, die in enumerate(dice) if die.sides == 6 and not (die.gore or die.marked))
    place = None if rules.one_die else next(free, None)
    if place is None:
        return [*dice, Die(DieKind.APART, owner=dice[0].owner, **mark)]  # type: ignore[arg-type]
    return [*dice[:place], replace(dice[place], **mark), *dice[place + 1 :]]  # type: ignore[arg-type]


def pool_of(rules: Rules, hands: Sequence[Hand], *, gore: bool = False) -> Pool:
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
        if not (dice := _dice(rules, hand, theirs, owner)):
            continue
        if gore and not hand.helps:
            dice, gore = _singled_out(rules, dice, gore=True), False
        pool += _singled_out(rules, dice, marked=True) if hand.marked else dice
    return tuple(sorted(pool, key=lambda die: die.kind is DieKind.APART))
