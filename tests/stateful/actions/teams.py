"""Teams with a leader, inappropriate Clichés and lent dice."""

from tests.stateful.actions.registry import action
from tests.stateful.actions.rolls import pool
from tests.stateful.turn import STALE, edit, send


@action("settings/edit/", 3)
def play_classic(t):
    t.only_if(not t.campaign.rules.has_leaders)
    return edit("gm", t.campaign, "ruleset", "risus")


def _fighter(t, fits=lambda fighter: True):
    t.only_if(t.campaign.rules.has_leaders or t.maybe(STALE))
    fighter = t.any("fighter", fits, fight_id=t.fight().id, out=False)
    return t.rows["character"][fighter.character_id]


@action("roll/", 20)
def fight_as_teams(t):
    return send("gm", against="sides", **pool(t, _fighter(t)))


def team_loss(t):
    def is_one(entry):
        hands = (member["hand"] for team in entry.payload["members"] for member in team)
        fight = t.rows["fight"].get(entry.payload["plan"].get("fight"))
        latest = fight and not fight.over and fight.round == entry.payload.get("round")
        led = any(hand.get("helps") for hand in hands)
        return entry.payload.get("hits") and led and (latest or t.maybe(STALE))

    return t.entry(is_one, kind="exchange")


@action("log/{}/loss/{}/", 20)
def take_loss(t):
    entry = team_loss(t)
    victim = entry.payload["hits"][0]["character"]
    team = t.pick(
        one for one in entry.payload["members"] if victim in [m["character"] for m in one]
    )
    who = t.rows["character"][t.pick(team)["character"]]
    return send(t.speaker(who), entry.seq, who, volunteer=t.maybe())


@action("fight/{}/disband/", 4)
def disband(t):
    who = _fighter(t, lambda fighter: fighter.role)
    return send(t.speaker(who), who)


@action("fight/{}/drop-out/", 4)
def drop_out(t):
    who = _fighter(t, lambda fighter: fighter.role)
    return send(t.speaker(who), who)


@action("fight/lent/", 2)
def lend_dice(t):
    t.only_if(t.campaign.rules.lent_dice or t.maybe(STALE))
    return send("gm", lent=not t.fight().lent)


@action("log/{}/inappropriate/", 4)
def mark_inappropriate(t):
    t.only_if(t.campaign.rules.inappropriate or t.maybe(STALE))
    entry = t.entry(lambda entry: entry.payload.get("hits"), kind="exchange")
    everyone = (member["character"] for team in entry.payload["members"] for member in team)
    return send("gm", entry.seq, **{f"inappropriate-{pk}": t.maybe() for pk in everyone})
