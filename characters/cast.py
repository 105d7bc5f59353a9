"""Everyone at the table, as plain values that hold nothing secret.

A field reaches a screen only by being named here, so a new one starts hidden.
"""

from collections import defaultdict
from dataclasses import dataclass

from django.db.models import Q

from campaigns.models import Campaign
from characters.models import Character, Cliche, Gear
from rulebook.making import Build
from rulebook.rulesets import SPECIALTY_DICE

Kind = Character.Kind


@dataclass(frozen=True, slots=True)
class SeenCliche:
    pk: int
    name: str
    rating: int
    current: int
    specialty: str
    tools: str

    @property
    def with_specialty(self) -> int:
        return self.rating + SPECIALTY_DICE


@dataclass(frozen=True, slots=True)
class SeenGear:
    pk: int
    name: str
    bonus: int


@dataclass(frozen=True, slots=True)
class Seen:
    pk: int
    kind: str
    name: str
    colour: str
    seat_id: int | None
    player: str
    arrived: int | None
    lucky_shots: int
    lucky_shots_left: int
    rerolls: int
    rerolls_left: int
    fate_points: int
    cliches: tuple[SeenCliche, ...]
    gear: tuple[SeenGear, ...]
    sidekicks: tuple["Seen", ...]

    @property
    def band(self) -> tuple["Seen", ...]:
        return (self, *self.sidekicks)

    @property
    def build(self) -> Build:
        ratings = tuple(cliche.rating for member in self.band for cliche in member.cliches)
        return Build(ratings, self.lucky_shots, self.rerolls)

    @property
    def beaten(self) -> bool:
        return not self.cliches or any(cliche.current == 0 for cliche in self.cliches)

    @property
    def has_specialty(self) -> bool:
        return any(cliche.specialty for cliche in self.cliches)

    @property
    def is_only_a_cliche(self) -> bool:
        """A foe typed as `Bog Imp (2)`, whose name need not be printed twice."""
        return len(self.cliches) == 1 and self.name.startswith(self.cliches[0].name)


@dataclass(frozen=True, slots=True)
class Cast:
    everyone: tuple[Seen, ...]  # sidekicks are found through their owners

    @property
    def heroes(self) -> tuple[Seen, ...]:
        return tuple(seen for seen in self.everyone if seen.kind == Kind.HERO)

    @property
    def party(self) -> tuple[Seen, ...]:
        """Leaves out ready heroes whom nobody has taken or rolled for."""
        return tuple(hero for hero in self.heroes if hero.arrived is not None)

    @property
    def opposition(self) -> tuple[Seen, ...]:
        """The current room, the foes and the obstacles."""
        return tuple(seen for seen in self.everyone if seen.kind != Kind.HERO)

    @property
    def foes(self) -> tuple[Seen, ...]:
        return tuple(seen for seen in self.opposition if seen.kind != Kind.ROOM)

    def held_by(self, seat_id: int | None) -> tuple[Seen, ...]:
        return tuple(hero for hero in self.heroes if hero.seat_id == seat_id)

    def find(self, pk: int | None) -> Seen | None:
        return next((seen for seen in self.everyone if seen.pk == pk), None)


def load_cast(campaign: Campaign) -> Cast:
    at_table = Q(kind__in=[Kind.HERO, Kind.SIDEKICK]) | Q(arrived__isnull=False)
    characters = Character.objects.filter(at_table, campaign=campaign, gone=False)
    rows = list(characters.select_related("seat").defer("description", "notes", "gm_notes"))
    theirs = {"character__in": [row.pk for row in rows], "gone": False}
    cliches, gear, sidekicks = defaultdict(list), defaultdict(list), defaultdict(list)
    for c in Cliche.objects.filter(**theirs):
        seen_cliche = SeenCliche(c.pk, c.name, c.rating, c.current, c.specialty, c.tools)
        cliches[c.character_id].append(seen_cliche)
    for item in Gear.objects.filter(**theirs):
        gear[item.character_id].append(SeenGear(item.pk, item.name, item.bonus))
    for row in rows:
        sidekicks[row.owner_id].append(row)

    def see(row: Character) -> Seen:
        return Seen(
            pk=row.pk,
            kind=row.kind,
            name=row.name,
            colour=row.colour,
            seat_id=row.seat_id,
            player=row.seat.name if row.seat else "",
            arrived=row.arrived,
            lucky_shots=row.lucky_shots,
            lucky_shots_left=row.lucky_shots_left,
            rerolls=row.rerolls,
            rerolls_left=row.rerolls_left,
            fate_points=row.fate_points,
            cliches=tuple(cliches[row.pk]),
            gear=tuple(gear[row.pk]),
            sidekicks=tuple(map(see, sidekicks[row.pk])),
        )

    return Cast(tuple(map(see, sidekicks[None])))
