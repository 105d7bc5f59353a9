"""Edits on a character's sheet."""

from tests.stateful.actions.cast import NAMES, dice
from tests.stateful.actions.registry import action
from tests.stateful.turn import PLAYERS, edit, send
from tests.stateful.uploads import picture

_ANYONE = "hero sidekick foe obstacle stock"
CAREERS = "mudlark fishwife puffer curse-engraver"


def _name(t, who, words):
    """Whatever is written on a hidden foe's sheet is a secret."""
    return t.secret("foe") if who.hidden or who.kind == "stock" else t.word(words)


@action("characters/{}/edit/", 2)
def rename(t):
    who = t.character(_ANYONE)
    return edit(t.speaker(who), who, "name", _name(t, who, NAMES), who)


@action("characters/{}/edit/")
def edit_text(t):
    who, field = t.character(_ANYONE), t.word("description injuries marks")
    text = _name(t, who, "Tall Scarred") if field != "marks" else t.pick(["", "Horns"])
    return edit(t.speaker(who), who, field, text, who)


@action("characters/{}/edit/")
def write_gm_notes(t):
    return edit("gm", who := t.character(_ANYONE), "gm_notes", t.secret("gm"), who)


@action("characters/{}/edit/")
def write_private_notes(t):
    hero = t.any("character", lambda who: who.seat_id, kind="hero")
    return edit(player := t.player_of(hero), hero, "notes", t.secret(player), hero)


@action("characters/{}/edit/", 3)
def edit_number(t):
    hero = t.character("hero")
    field = t.word("fate_points lucky_shots lucky_shots_left rerolls rerolls_left penalty purse")
    return edit(t.speaker(hero), hero, field, t.number(0, 3), hero)


@action("characters/{}/edit/", 1.5)
def set_school(t):
    return edit("gm", who := t.character("hero foe"), "school", t.word("ruby moss"), who)


@action("cliches/{}/edit/", 4)
def set_dice(t):
    cliche, who = t.part("cliche", f"{_ANYONE} room")
    if t.maybe(0.35):
        return edit(t.speaker(who), cliche, "rating", t.number(1, 6), cliche)
    return edit(t.speaker(who), cliche, "current", t.number(0, cliche.rating), cliche)


@action("cliches/{}/edit/")
def reword_cliche(t):
    (cliche, who), field = t.part("cliche"), t.word("name name specialty tools")
    text = _name(t, who, "Spy Cook Poet") if field == "name" else t.pick(["", "Knots"])
    return edit(t.speaker(who), cliche, field, text, cliche)


@action("cliches/{}/icon/set/", 0.5)
def set_icon(t):
    cliche, who = t.part("cliche")
    return send(t.speaker(who), cliche, icon=t.pick(["", "fox", "cake"]))


@action("characters/{}/cliches/", 2)
def add_cliche(t):
    who = t.character(_ANYONE)
    return send(t.speaker(who), who, cliche=f"{_name(t, who, 'Spy Poet')} {dice(t, 3)}")


@action("cliches/{}/remove/", 2)
def remove_cliche(t):
    cliche, who = t.part("cliche", t.pick(["hero", _ANYONE]))
    return send(t.speaker(who), cliche)


@action("cliches/{}/primary/")
def make_primary(t):
    cliche, who = t.part("cliche")
    return send(t.speaker(who), cliche)


@action("characters/{}/sidekicks/")
def add_sidekick(t):
    return send(t.speaker(hero := t.character("hero")), hero, cliche="Dog (2)", name="Rex")


@action("characters/{}/gear/", 1.5)
def add_gear(t):
    who = t.character(_ANYONE)
    return send(t.speaker(who), who, gear=f"{_name(t, who, 'Net Pole')} +{t.number(1, 2)}")


@action("gear/{}/edit/")
def edit_gear(t):
    gear, who = t.part("gear")
    field, value = t.pick([("bonus", t.number(1, 3)), ("name", _name(t, who, "Rope Lamp"))])
    return edit(t.speaker(who), gear, field, value, gear)


@action("gear/{}/remove/")
def remove_gear(t):
    gear, who = t.part("gear")
    return send(t.speaker(who), gear)


@action("characters/{}/career/", 1.5)
def change_career(t):
    who = t.pick(["gm"] * 8 + [*PLAYERS])
    return send(who, t.character("hero"), career=t.word(CAREERS), school="moss")


@action("cliches/{}/leap/", 0.7)
def leap(t):
    return send("gm", t.part("cliche", "hero sidekick")[0])


@action("adventure/end/", 2)
def end_adventure(t):
    t.only_if(t.campaign.rules.advances)
    challenged = [cliche.id for cliche in t.rows.all("cliche") if t.maybe()]
    return send("gm", adventure=t.campaign.adventure, cliche=challenged)


@action("characters/{}/portrait/set/", 0.3)
def set_portrait(t):
    return send(t.speaker(who := t.character(_ANYONE)), who, picture=picture(t))


@action("characters/{}/portrait/remove/", 0.3)
def remove_portrait(t):
    return send(t.speaker(who := t.any("character", lambda who: who.portrait_id)), who)
