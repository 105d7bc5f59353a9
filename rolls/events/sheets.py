"""The log's entries about what play leaves on a sheet: recovery, injuries and advancement."""

from dataclasses import dataclass

from campaigns.events import CharacterId, ClicheId
from campaigns.log.base_event import Event
from characters.events import AboutCharacter


@dataclass(frozen=True)
class Healed:
    character: CharacterId
    cliche: ClicheId
    left: int


class Recovered(Event):
    kind = "recovered"
    healed: tuple[Healed, ...]
    party: bool
    one: bool  # a die each, rather than all
    words: str


class Injured(AboutCharacter):
    kind = "injured"
    words: str


class MishapReworded(AboutCharacter):
    kind = "chaos"
    words: str
    marked: bool
    first: int = 0  # the log's number of its roll as first made; 0.1.0 did not store it
    replaces: int = 0


@dataclass(frozen=True)
class GrowthRoll:
    character: CharacterId
    cliche: ClicheId
    faces: tuple[int, ...]
    grew: bool


class AdventureEnded(Event):
    kind = "advancement"
    number: int
    rolls: tuple[GrowthRoll, ...]
    way: str = "half-even"  # the rules' `advancement` at the time


class Leapt(AboutCharacter):
    kind = "leap"
    cliche: ClicheId
    rating: int
