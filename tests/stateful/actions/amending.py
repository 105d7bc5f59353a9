"""Going back over the log. Undoing the hiding of something reveals it."""

from tests.stateful.actions.registry import action
from tests.stateful.turn import STALE, send


def _is_roll(entry):
    return entry.kind in ("check", "exchange")


@action("log/{}/undo/", 16, reveals=True)
def undo(t):
    return send("gm", t.entry(lambda entry: entry.kind != "undo").seq)


@action("log/{}/undo/", 7, reveals=True)
def redo(t):
    return send("gm", t.entry(kind="undo").seq)


@action("log/{}/undo/", 4, reveals=True)
def undo_anyway(t):
    def has_moved_on(entry):
        return any(
            label.endswith(".cliche") and field == "current" and t.rows["cliche"][pk].current != new
            for label, pk, field, _old, new, *_part in entry.changes
        )

    entry = t.entry(has_moved_on) if t.maybe(0.7) else t.entry(lambda entry: entry.changes)
    return send("gm", entry.seq, anyway=True)


@action("log/{}/undo/", 3)
def undo_own(t):
    entry = t.entry(lambda e: e.seat_id and e.kind in ("number", "gained", "dropped", "primary"))
    return send(t.rows["seat"][entry.seat_id].name.lower(), entry.seq)


@action("log/{}/reroll/{}/", 6)
def reroll(t):
    t.only_if(t.campaign.rules.rerolls or t.maybe(STALE))
    standing = {entry.seq for entry in t.rows.all("entry") if not entry.amended or t.maybe(STALE)}
    who = t.any("character", lambda who: who.last_roll in standing and who.rerolls_left)
    return send(t.speaker(who), who.last_roll, who)


@action("log/{}/reread/{}/", 6)
def reread(t):
    def is_real(entry):
        return _is_roll(entry) and any(side.get("real") for side in entry.payload["sides"])

    entry = t.entry(is_real)
    who = t.any("character", last_roll=entry.payload["first"])
    return send(t.speaker(who), entry.seq, who)


@action("log/{}/change/set/", 5)
def overrule(t):
    victim = t.part("cliche")[0] if t.maybe(0.25) else None
    winner, loss = t.word("0 1 none"), t.number(0, 4)
    return send("gm", t.entry(_is_roll).seq, winner=winner, loss=loss, victim=victim)


@action("log/{}/take-die/", 2)
def take_die(t):
    return send("gm", t.entry(lambda e: e.kind == "exchange" and not e.payload.get("hits")).seq)


@action("log/{}/reveal/", 5, reveals=True)
def reveal(t):
    entry = t.entry(lambda entry: _is_roll(entry) or entry.kind in ("free", "table"), secret=True)
    return send("gm", entry.seq)


def any_chaos(t):
    entry = t.entry(lambda entry: entry.payload.get("chaos"), kind="exchange")
    return entry, t.pick(entry.payload["chaos"])["character"]


@action("log/{}/chaos/{}/set/", 10)
def reword_chaos(t):
    (entry, caster), mark = any_chaos(t), t.maybe(0.6)
    # A mark goes on the sheet for all to read.
    words = t.secret("roll") if entry.secret and not mark else t.word("Horns Hiccups Scales")
    return send("gm", entry.seq, caster, words=words, mark=mark)
