"""The log's entries about a fight's beginning, sides, teams and end."""

from campaigns.log.base_event import Event
from characters.events import AboutCharacter, Mention
from rolls.events.rolls import Hit


class FightBegan(Event):
    kind = "fight_began"


class FightEnded(Event):
    kind = "fight_ended"
    winners: tuple[Mention, ...]


class SidesChanged(Event):
    kind = "sides"
    joined: tuple[Mention, ...] = ()
    left: tuple[Mention, ...] = ()
    out: tuple[Mention, ...] = ()
    back: tuple[Mention, ...] = ()
    disbanded: tuple[Hit, ...] = ()  # if a leader is among those out


class FoesHit(Event):
    """By the GM's word, with no roll."""

    kind = "foes_hit"
    hits: tuple[Hit, ...]
    disbanded: tuple[Hit, ...] = ()  # if a leader fell


class StakesSet(Event):
    kind = "lethal"
    lethal: bool


class LoserJudged(AboutCharacter):
    kind = "fate"
    words: str


class DiceLent(Event):
    kind = "lent"
    lent: bool


class Disbanded(Event):
    kind = "disbanded"
    hits: tuple[Hit, ...]


class DroppedOut(AboutCharacter):
    kind = "dropped_out"
    hit: Hit
    disbanded: tuple[Hit, ...] = ()  # if they led
