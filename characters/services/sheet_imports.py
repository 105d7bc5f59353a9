"""Saving characters that were brought in as text."""

from dataclasses import asdict, replace
from typing import Any

from campaigns.services.actions import Action
from characters.models import LUCK_FIELDS, Character, Cliche, Counter, Gear, Kind
from characters.queries.capacity import foe_names, least_worn_colour, space_for
from characters.queries.sheet_imports import SheetImport
from characters.services import players, presence
from formats.character_sheets.sheet import STORIES, Sheet


def _add(act: Action, plan: SheetImport, sheet: Sheet, **fields: Any) -> Character:
    copied = ("name", "description", "notes", "gm_notes", *LUCK_FIELDS, *STORIES)
    fields |= {field: getattr(sheet, field) for field in copied}
    character = act.add(Character(campaign=act.campaign, **fields, **dict(plan.fields(sheet))))
    for position, cliche in enumerate(sheet.cliches, 1):
        act.add(Cliche(character=character, position=position, **asdict(cliche)))
    for item in sheet.gear:
        act.add(Gear(character=character, **asdict(item)))
    for rule in act.campaign.rules.counters:
        if (count := sheet.counters.get(rule.name)) is not None:
            Counter.objects.create(character=character, key=rule.key, name=rule.name, count=count)
    for sidekick in sheet.sidekicks:
        _add(act, plan, sidekick, kind=Kind.SIDEKICK, owner=character)
    return character


def import_sheets(act: Action, sheets: list[Sheet], kind: str, hidden: bool) -> list[Character]:
    plan, made = SheetImport(act.campaign, act.viewer, kind, sheets), []
    plan.check()
    for sheet in plan.sheets:
        if kind == Kind.HERO:
            colour = least_worn_colour(space_for(act.campaign, kind))
            made.append(_add(act, plan, sheet, kind=kind, colour=colour))
            players.welcome(act, made[-1])
        elif kind == Kind.STOCK:
            made.append(_add(act, plan, sheet, kind=kind))
        else:
            here = {"kind": kind, "arrived": act.campaign.last_seq, "hidden": hidden}
            presence.set_the_stage(act, hidden=hidden)
            names = foe_names(act.campaign, sheet.name, sheet.count, hidden)
            made += (foes := [_add(act, plan, replace(sheet, name=name), **here) for name in names])
            presence.arrive(act, foes)
    return made
