"""Heroes and foes coming and going."""

from tests.stateful.actions.registry import action
from tests.stateful.database import let_a_month_pass
from tests.stateful.turn import PLAYERS, send

NAMES = "Una Odo Bree Cy Żółw Mill"


def dice(t, most):
    return t.pick(["({})"] * 4 + ["[{}]", "({}d10)", "[{}d8]"]).format(t.number(1, most))


def _foes(t, name):
    return f"{t.pick(['', '', '2 x '])}{name} {dice(t, 4)}"


@action("add/", 7)
def add_foe(t):
    return send("gm", text=_foes(t, t.word("Imp Ogre Rat")), kind=t.word("foe foe foe obstacle"))


@action("add/", 4)
def add_hidden_foe(t):
    return send("gm", text=_foes(t, t.secret("foe")), kind=t.word("foe foe obstacle"), hidden=True)


@action("box/", 1.5)
def enter_a_line(t):
    return send("gm", text=t.pick([_foes(t, "Imp"), "d20+3 vs 15", "Back in five.", "Una"]))


@action("box/", 1.5)
def enter_a_secret(t):
    foes = _foes(t, t.secret("foe"))
    text, choice = t.pick([(foes, "secret-foe"), (f"hidden: {foes}", ""), (foes[:-1], "")])
    return send("gm", text=text, choice=choice)


@action("characters/{}/show/", 3, reveals=True)
def show_foe(t):
    return send("gm", t.character(hidden=True))


def _some_foes(t, **wanted):
    return [t.character("foe obstacle", **wanted).id for _ in range(t.number(1, 3))]


@action("foes/show/", 1.5, reveals=True)
def show_foes(t):
    return send("gm", foe=_some_foes(t, hidden=True))


@action("foes/hide/", 2)
def hide_foes(t):
    return send("gm", foe=_some_foes(t))


@action("foes/hit/", 3)
def hit_foes(t):
    return send("gm", foe=_some_foes(t))


@action("foes/clear/", 1)
def clear_foes(t):
    return send("gm", foe=_some_foes(t))


@action("characters/{}/remove/", 4)
def remove_foe(t):
    return send("gm", t.character("foe obstacle stock"))


@action("characters/{}/remove/", 1.5)
def remove_hero(t):
    who = t.character("hero sidekick")
    return send(t.speaker(who) if who.owner_id else "gm", who)


@action("removed/{}/{}/", 7)
def bring_back_character(t):
    who = t.pick(who for who in t.rows.all("character", gone=True) if who.kind != "room")
    return send("gm", {"sidekick": "hero", "obstacle": "foe"}.get(who.kind, who.kind), who)


@action(None, 0.4)
def erase_what_was_removed(t):
    t.pick(
        row for model in ("character", "note", "dungeon") for row in t.rows.all(model, gone=True)
    )
    return let_a_month_pass


@action("characters/make/", 1.5)
def make_hero(t):
    cliches = {"c0-cliche": f"Spy {dice(t, 4)}", "c1-cliche": "Piper (2)"}
    return send(t.seated(), name=t.word(NAMES), **cliches)


@action("characters/pictures/make/", 0.5)
def make_picture_hero(t):
    dice = ["dragon"] * t.number(1, 5) + ["robot"] * t.number(0, 2)
    return send(t.seated(), name=t.word(NAMES), dice=dice)


@action("characters/import/save/", 0.5)
def import_hero(t):
    text = f"{t.word(NAMES)}\nPiper (3), Thief (2)\nGM notes: {t.secret('gm')}"
    return send("gm", text=text, kind="hero")


@action("characters/import/save/", 0.5)
def import_secret_foe(t):
    text = f"{t.secret('foe')}\n{t.secret('foe')} (3), Coward (2)"
    return send("gm", text=text, kind=t.word("hidden stock"))


def _recruiter(t):
    t.only_if(t.campaign.rules.careers)
    return t.seated()


@action("recruit/step/")
def take_step(t):
    return send(_recruiter(t), step=t.word("race class age career name"), roll=True)


@action("recruit/finish/")
def finish_recruit(t):
    return send(_recruiter(t))


@action("characters/{}/take/", 4)
def take_hero(t):
    return send(t.pick(PLAYERS), t.character("hero", seat_id=None))


@action("characters/{}/free/")
def free_hero(t):
    return send(t.speaker(hero := t.character("hero")), hero)


@action("stock/add/", 0.7)
def add_stock(t):
    return send("gm", foe=f"{t.secret('foe')}: {t.secret('foe')} (4), Coward (2)")


@action("characters/{}/keep/", 0.7)
def keep_foe(t):
    return send("gm", t.character("foe obstacle"))


@action("stock/{}/bring/", reveals=True)
def bring_stock(t):
    return send("gm", t.character("stock"), count=t.number(1, 2))


@action("stock/{}/bring/")
def bring_stock_hidden(t):
    return send("gm", t.character("stock"), hidden=True)
