"""The GM's own counters, and what Classic Risus adds to a sheet."""

from tests.stateful.actions.registry import action
from tests.stateful.turn import edit, send


@action("characters/{}/counter/", 3)
def set_counter(t):
    rule, hero = t.pick(t.campaign.rules.counters), t.character("hero")
    stored = t.rows.all("counter", character_id=hero.id, key=rule.key)
    was = rule.limited(next((row.count for row in stored), rule.start))
    value = rule.limited(t.number(0, 5))
    return send(t.speaker(hero), hero, field=rule.key, value=str(value), was=str(was))


@action("cliches/{}/edit/", 1.5)
def set_die(t):
    t.only_if(t.campaign.rules.funky)
    cliche, who = t.part("cliche")
    return edit(t.speaker(who), cliche, "sides", t.pick([6, 8, 10, 30]), cliche)


@action("cliches/{}/edit/", 1.5)
def set_double_pump(t):
    t.only_if(t.campaign.rules.pumps)
    cliche, who = t.part("cliche")
    return edit(t.speaker(who), cliche, "double_pump", not cliche.double_pump, cliche)


@action("characters/{}/edit/")
def write_hook_or_tale(t):
    t.only_if(t.campaign.rules.hooks_and_tales)
    hero = t.character("hero")
    return edit(t.speaker(hero), hero, t.word("hook tale"), t.pick(["", "Vain"]), hero)
