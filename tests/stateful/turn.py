"""What an action or a page chooses its arguments with."""

import random
from typing import NamedTuple

from campaigns.services import older_settings
from tests.stateful import leaks

PLAYERS = ("ada", "ben")
STALE = 0.07  # how often something removed or undone is chosen, or the wrong person acts


class NothingToDo(Exception):
    """The campaign has nothing of the kind that is needed."""


class Request(NamedTuple):
    who: str
    parts: tuple  # of the address
    data: dict


def send(who, /, *parts, **data):
    """Rows stand for their ids, True for a ticked box, and False or None for nothing sent."""
    sent = {name: value for name, value in data.items() if value is not None and value is not False}
    return Request(
        who,
        tuple(getattr(part, "id", part) for part in parts),
        {name: "on" if v is True else getattr(v, "id", v) for name, v in sent.items()},
    )


def edit(who, row, field, value, *parts):
    is_rule = hasattr(row, "ruleset") and field in older_settings.FIELDS
    was = older_settings.value_of(row, field) if is_rule else getattr(row, field)
    was = bool(was) if isinstance(value, bool) else "" if was is None else was
    return send(who, *parts, field=field, value=str(value), was=str(was))


class Turn:
    def __init__(self, playthrough, seed):
        self.rows, self.read, self._serial = playthrough.rows, playthrough.read, playthrough.serial
        self.campaign = self.rows.campaign
        self.random = random.Random(seed)

    def maybe(self, chance=0.5):
        return self.random.random() < chance

    def number(self, least, most):
        return self.random.randint(least, most)

    def pick(self, things):
        if not (things := list(things)):
            raise NothingToDo
        return self.random.choice(things)

    def only_if(self, condition):
        if not condition:
            raise NothingToDo

    def word(self, words):
        return self.pick(words.split())

    def secret(self, kind):
        return leaks.marker(kind, next(self._serial))

    def any(self, model, fits=lambda row: True, /, **wanted):
        """Now and then a removed one, as on a screen that is behind."""
        rows = (self.rows.all if self.maybe(STALE) else self.rows.live)(model, **wanted)
        return self.pick(filter(fits, rows))

    def character(self, kinds="hero sidekick foe obstacle", /, **wanted):
        def fits(who):
            return who.kind in kinds.split() and (not who.dead or self.maybe(STALE))

        return self.any("character", fits, **wanted)

    def part(self, model, kinds="hero sidekick foe obstacle stock"):
        """A Cliché or a piece of gear, and whose it is."""
        owners = {who.id for who in self.rows.live("character") if who.kind in kinds.split()}
        part = self.any(model, lambda row: row.character_id in owners or self.maybe(STALE))
        return part, self.rows["character"][part.character_id]

    def room(self, fits=lambda room: True, /, **wanted):
        standing = {dungeon.id for dungeon in self.rows.live("dungeon")}
        return self.any(
            "room", lambda r: fits(r) and (r.dungeon_id in standing or self.maybe(STALE)), **wanted
        )

    def fight(self):
        return self.pick(self.rows.live("fight", over=False))

    def entry(self, fits=lambda entry: True, /, **wanted):
        """Mostly a recent one that still stands."""
        wanted |= {} if self.maybe(STALE) else {"amended": ""}
        entries = list(filter(fits, self.rows.all("entry", **wanted)))
        return self.pick(entries[-self.pick([1, 1, 3, 10, 1000]) :])

    def seated(self):
        return self.pick(["gm", *PLAYERS])

    def player_of(self, character):
        leader = self.rows["character"][character.owner_id or character.id]
        return self.rows["seat"][leader.seat_id].name.lower() if leader.seat_id else "gm"

    def speaker(self, character):
        """Their player or the GM, and now and then anyone."""
        if self.maybe(STALE):
            return self.seated()
        return self.player_of(character) if self.maybe(0.6) else "gm"
