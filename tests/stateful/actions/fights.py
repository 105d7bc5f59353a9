"""Running a fight, and what comes after: wounds, healing, Fate Points and death."""

from tests.stateful.actions.registry import action
from tests.stateful.turn import STALE, send


def _fighter(t, **wanted):
    return t.rows["character"][t.any("fighter", fight_id=t.fight().id, **wanted).character_id]


@action("fight/sides/set/", 3)
def begin_fight(t):
    t.only_if(not t.rows.live("fight", over=False) or t.maybe(0.3))
    everyone = [who for who in t.rows.live("character") if t.maybe(0.7)]
    party = ("hero", "sidekick")
    sides = {f"side-{who.id}": int((who.kind in party) == t.maybe(0.1)) for who in everyone}
    return send("gm", **sides)


@action("fight/sides/set/", 4)
def change_sides(t):
    fight, pk = t.fight(), t.character("hero sidekick foe").id
    data = {f"side-{pk}": t.pick(["0", "1", ""])}
    for fighter in t.rows.live("fighter", fight_id=fight.id, character_id=pk):
        data |= {f"was-side-{pk}": fighter.side, f"was-out-{pk}": bool(fighter.out)}
        data[f"out-{pk}"] = bool(fighter.out)
        if t.maybe():
            data |= {f"side-{pk}": fighter.side, f"out-{pk}": not fighter.out}
    return send("gm", fight=fight, **data)


@action("fight/next/", 12)
def next_round(t):
    fight = t.fight()
    standing = {f.side for f in t.rows.live("fighter", fight_id=fight.id, out=False)}
    t.only_if((len(standing) == 2 and not t.rows.all("call")) or t.maybe(STALE))
    return send("gm", round=fight.round, pooled=not fight.last or t.maybe(0.3))


@action("fight/end/", 3)
def end_fight(t):
    t.fight()
    return send(t.word("gm gm gm ada ben"))


@action("fight/lethal/", 3)
def set_lethal(t):
    return send("gm", lethal=not t.fight().lethal)


@action("fight/{}/join/", 3)
def join_fight(t):
    t.fight()
    return send(t.speaker(who := t.character("hero sidekick foe")), who)


@action("fight/{}/leave/", 3)
def leave_fight(t):
    return send(t.speaker(who := _fighter(t)), who)


@action("fight/{}/fate/", 6)
def decide_fate(t):
    return send(t.word("gm gm ada ben"), _fighter(t, out=True, judged=False), words="Sent home.")


@action("recovery/set/", 4)
def recover(t):
    cliche = t.any("cliche", lambda cliche: cliche.current < cliche.rating)
    if t.maybe(0.3):
        return send("gm", what="party", one=t.maybe(0.3))
    who = t.speaker(t.rows["character"][cliche.character_id])
    return send(who, what=cliche, words="Soup.", one=t.maybe())


@action("characters/{}/hamper/")
def hamper(t):
    return send("gm", who := t.character(), lift=bool(who.penalty))


@action("characters/{}/injure/")
def injure(t):
    who = t.character()
    return send("gm", who, words=t.secret("foe") if who.hidden else "A limp.")


@action("characters/{}/fate/offer/", 1.5)
def offer_fate(t):
    return send("gm", t.character("hero"))


@action("characters/{}/fate/spend/", 10)
def spend_fate(t):
    return send(t.speaker(hero := t.character(peril="offered")), hero)


@action("characters/{}/fate/decline/", 6)
def decline_fate(t):
    return send(t.speaker(hero := t.character(peril="offered")), hero)


@action("characters/{}/spare/", 8)
def spare(t):
    return send("gm", t.any("character", lambda who: who.peril))


@action("characters/{}/death/", 5)
def confirm_death(t):
    return send("gm", t.character(peril="unsaved"), words="Gone too soon.")
