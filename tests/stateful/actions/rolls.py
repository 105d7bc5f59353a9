"""Rolling, asking for rolls, and reading real dice."""

import re

from tests.stateful.actions.registry import action
from tests.stateful.turn import STALE, send

_HANDICAPS = "lost-tools poor hopeless no-fit"
_QUESTION = re.compile(r'<form id="question-(\d+)-(\d)-([^"]+)"(.*?)</form>', re.DOTALL)


def _parts(call):
    return [part for team in call.plan["teams"] for part in team["parts"]]


def _at_table(t, kinds, **wanted):
    def fits(who):
        leader = t.rows["character"][who.owner_id or who.id]
        here = who.arrived is not None or leader.kind == "hero"
        able = here and who.id in ready and not (leader.dead or leader.gone or who.peril)
        return who.kind in kinds.split() and (able or t.maybe(STALE))

    fights = {fight.id for fight in t.rows.live("fight", over=False)}
    ready = {cliche.character_id for cliche in t.rows.live("cliche") if cliche.current}
    ready -= {
        part["character"] for call in t.rows.all("call") if call.roll for part in _parts(call)
    }
    ready -= {f.character_id for f in t.rows.live("fighter", out=True) if f.fight_id in fights}
    return t.any("character", fits, **wanted)


def _with_dice(t, who):
    cliches = t.rows.live("cliche", character_id=who.id)
    return t.pick([c for c in cliches if c.current or t.maybe(STALE)]), cliches


def pool(t, who):
    """A Cliché, with whatever can be added to it or taken off."""
    cliche, cliches = _with_dice(t, who)
    extras = [f"gear-{gear.id}" for gear in t.rows.live("gear", character_id=who.id)]
    extras += ["specialty"] * bool(cliche.specialty) + ["lucky"] * bool(who.lucky_shots_left)
    extras += ["pump"] * min(cliche.current, 2) + ["lead", "inappropriate"]
    extras += [f"spend:{counter.key}" for counter in t.campaign.rules.counters]
    lenders = [other.id for other in cliches if other is not cliche and other.current]
    return {
        "cliche": cliche.id,
        f"with-{cliche.id}": [extra for extra in extras if t.maybe(0.3)],
        f"borrow-{cliche.id}": lenders[:1] * t.number(1, 2) if t.maybe(0.1) else None,
        f"more-{who.id}": t.word(_HANDICAPS) if t.maybe(0.12) else None,
        "extra": t.number(-3, 2) if t.maybe(0.15) else None,
        "their_extra": t.number(-3, 2) if t.maybe(0.1) else None,
    }


def _spell(t, cliche, words):
    fields = {"on": True, "kind": t.word("direct combat sway other"), "words": words}
    fields["dice"] = t.number(1, 4) if t.maybe(0.3) else None
    return {f"spell-{cliche}-{name}": value for name, value in fields.items()}


def _target(t, who, by):
    if t.rows.live("fight", over=False) and t.maybe(0.2):
        return "sides"
    if t.maybe(0.25):
        numbers = [step.number for step in t.campaign.rules.ladder] or [4, 5, 6]
        return f"check-{t.pick(numbers)}"
    in_party = who.kind in ("hero", "sidekick")
    kinds = "foe room obstacle" if in_party != t.maybe(0.1) else "hero sidekick"
    in_sight = {} if by == "gm" or t.maybe(0.2) else {"hidden": False}
    return f"foe-{_at_table(t, kinds, **in_sight).id}"


def _roll(t, who, by=None, *, casting=0.3, **more):
    by = by or t.speaker(who)
    data = pool(t, who) | {"against": _target(t, who, by), "harmless": t.maybe(0.08)}
    if who.school and t.maybe(casting):
        data |= _spell(t, data["cliche"], t.secret("roll") if more.get("secret") else "Fizz")
    data["lent"] = t.maybe(0.08)
    if t.maybe(0.1):
        data["aim"] = t.character()
    return send(by, **data, **more)


@action("roll/", 30)
def hero_rolls(t):
    return _roll(t, _at_table(t, "hero sidekick"))


@action("roll/", 8)
def foe_rolls(t):
    return _roll(t, _at_table(t, "foe room obstacle"), "gm")


@action("roll/", 20)
def cast_spell(t):
    t.only_if(t.campaign.rules.magic)
    wizard = _at_table(t, "hero foe", school=t.word("ruby ruby moss"))
    secret = t.maybe(0.25)
    return _roll(t, wizard, "gm" if secret else None, casting=1, secret=secret)


@action("roll/", 7)
def roll_in_secret(t):
    return _roll(t, _at_table(t, "hero sidekick foe room"), "gm", secret=True)


@action("roll/", 3)
def roll_real_dice(t):
    return _roll(t, _at_table(t, "hero sidekick foe"), how="real")


@action("roll/", 6)
def ask_for_roll(t):
    return _roll(t, _at_table(t, "hero sidekick foe"), "gm", how=t.word("ask ask ask-all"))


@action("roll/", 20)
def answer_call(t):
    call = t.pick(t.rows.all("call", roll=None))
    who = t.rows["character"][t.pick(p["character"] for p in _parts(call) if p.get("awaited"))]
    return send(t.speaker(who), call=call, how="real" if t.maybe(0.1) else None, **pool(t, who))


@action("calls/{}/rest/", 6)
def roll_for_the_rest(t):
    return send("gm", t.pick(t.rows.all("call", roll=None)))


@action("calls/{}/off/", 3)
def call_off(t):
    return send(t.word("gm gm gm ada ben"), t.pick(t.rows.all("call")))


def _dice_in_hand(t):
    return t.pick(call for call in t.rows.all("call") if call.roll)


@action("calls/{}/answer/", 20)
def read_real_dice(t):
    _dice_in_hand(t)
    who = t.word("gm gm ada ben")
    call, side, question, form = t.pick(_QUESTION.findall(t.read(who, "")))
    typed = [t.number(1, 12), t.number(4, 24)] * ("inputmode" in form)
    answer = t.pick([*re.findall(r'name="answer" value="(\w+)"', form), *typed])
    return send(who, call, side=side, question=question, answer=answer)


@action("calls/{}/verdict/", 5)
def call_it(t):
    winner = t.word("0 1 none")
    return send("gm", _dice_in_hand(t), winner=winner, loss=t.number(0, 3), sixes=t.number(0, 6))


@action("roll/free/", 2)
def free_roll(t):
    dice = t.word("3d6 d66 d100 2d6+1 d20 4d2! 6d6cs>=4")
    more = t.pick(["", "", " vs 3", " vs 2d6!", " dex save"])
    return send(t.seated(), dice=dice + more, secret=t.maybe(0.4))


def any_table(t):
    own = [table.key for table in t.rows.all("randomtable")]
    return t.pick([*own, *own, "gore-1", "ruby-mishap-1", "ruby-doom"])


@action("tables/{}/roll/", 1, reveals=True)
def roll_table(t):
    return send("gm", any_table(t))


@action("tables/{}/roll/", 2)
def roll_table_in_secret(t):
    return send("gm", any_table(t), secret=True)
