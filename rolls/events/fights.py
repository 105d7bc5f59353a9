"""The log's entries about a fight's beginning, sides and end."""

from campaigns.log.base_event import Event
from characters.events import AboutCharacter, Mention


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


class StakesSet(Event):
    kind = "lethal"
    lethal: bool


class LoserJudged(AboutCharacter):
    kind = "fate"
    words: str
