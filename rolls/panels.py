"""The panels that the play screens share: the roll form and the fight."""

from typing import Any

from django.http import QueryDict
from django.utils.translation import gettext as _

from campaigns.panels import Panel, Rows, Sequel, panel
from campaigns.table import Table
from campaigns.viewers import Viewer
from characters.cast import Seen
from rolls import fights, plans
from rolls.pools import usual_choice
from rolls.preview import preview_of
from rolls.scene import Scene, SeenFight, scene_of
from rulebook.pools import SPECIALTY_DICE

_USUAL_TASK = 3


def _opponents(scene: Scene, viewer: Viewer, side: int | None) -> list[Seen]:
    """A hidden foe is a target only once it is fighting."""
    found = [
        f for f in scene.cast.opposition if viewer.is_gm or not f.hidden or scene.fighter(f.pk)
    ]
    if side is not None and scene.going:
        allies = {who.pk for who in scene.going.standing(side)}
        found = [foe for foe in found if foe.pk not in allies]
        found += [who for who in scene.going.standing(1 - side) if who.in_party]
    return found


def _is_down(scene: Scene, who: Seen) -> bool:
    return scene.is_out(who.pk) or (who.beaten and not who.in_party)


def _usual_target(scene: Scene, targets: list[Seen]) -> str:
    """The last round again if it was pooled, or whatever came last and stands, or a check."""
    if scene.going and scene.going.last and scene.going.last.pooled:
        return plans.WHOLE_SIDES
    standing = [
        who
        for who in targets
        if not _is_down(scene, who) and (scene.fighter(who.pk) or not who.hidden)
    ]
    newest = max(standing, key=lambda who: (who.in_party, who.arrived or 0), default=None)
    return (
        f"foe-{newest.pk}"
        if newest
        else f"check-{min(scene.campaign.rules.difficulties, default=_USUAL_TASK)}"
    )


def _targets(table: Table, viewer: Viewer, side: int | None, asked: bool) -> Panel:
    scene = scene_of(table)
    opponents = _opponents(scene, viewer, side)
    against = _usual_target(scene, opponents)
    heroes = [m for who in scene.cast.heroes for m in who.band] if viewer.is_gm else []

    def target(who: Seen) -> Panel:
        seen = who.shown_to(viewer)
        return panel(
            "rolls/roller.html#target",
            viewer,
            value=f"foe-{who.pk}",
            name=seen.name,
            cliche=seen.cliche(usual_choice(scene, who).cliche),
            down=_is_down(scene, who),
            chosen=against,
        )

    opponents.sort(key=lambda who: (_is_down(scene, who), -(who.arrived or 0)))
    return panel(
        "rolls/roller.html#targets",
        viewer,
        rows=Rows({who.pk: target(who) for who in opponents}),
        heroes=tuple((f"foe-{who.pk}", who.name) for who in heroes),
        sides=bool(scene.going and len(scene.going.standing(0) + scene.going.standing(1)) > 2),
        checks=tuple((f"check-{n}", n, name) for n, name in plans.bare_targets(scene).items()),
        chosen=against,
        asked=asked,
    )


def _choices(scene: Scene, viewer: Viewer, leader: Seen, chosen: int | None) -> Rows:
    """A row for each Cliché, with no more of its owner than it shows: a hit then redraws one."""
    template = "rolls/gm.html#choice" if viewer.is_gm else "rolls/player.html#choice"
    rows = {}
    for member in leader.band:
        who = {
            "name": member.name,
            "sidekick": member is not leader,
            "only_a_cliche": member.is_only_a_cliche,
            "out": scene.is_out(member.pk),
            "hidden": member.hidden,
            "hampered": bool(member.penalty),
            "gear": member.gear,
            "wizard": bool(member.school),
            "luck": leader.lucky_shots_left,
            "bonus": SPECIALTY_DICE,
        }
        for cliche in member.cliches:
            rows[cliche.pk] = Panel(
                template, {"cliche": cliche, "chosen": cliche.pk == chosen, "who": who}
            )
    return Rows(rows)


def _gms_hand(scene: Scene, viewer: Viewer, leaders: tuple[Seen, ...], chosen: int | None) -> Panel:
    def card(who: Seen) -> Panel:
        return panel(
            "rolls/gm.html#character",
            viewer,
            pk=who.pk,
            kind=who.kind,
            name=who.name,
            colour=who.colour,
            player=who.player,
            hidden=who.hidden,
            only_a_cliche=who.is_only_a_cliche,
            rows=_choices(scene, viewer, who, chosen),
        )

    rows = Rows({who.pk: card(who) for who in leaders})
    return panel("rolls/gm.html#hand", viewer, rows=rows, heroes=bool(scene.cast.heroes))


def roller(
    table: Table, viewer: Viewer, leaders: tuple[Seen, ...], asked: bool = False
) -> dict[str, Any]:
    scene = scene_of(table)
    usual = usual_choice(scene, leaders[0]) if leaders else None
    cliche = usual.cliche if usual else None
    if viewer.is_gm:
        side, hand = None, _gms_hand(scene, viewer, leaders, cliche)
    else:
        fighter = scene.going and scene.fighter(leaders[0].pk)
        side = fighter.side if fighter else None
        hand = panel(
            "rolls/player.html#hand", viewer, rows=_choices(scene, viewer, leaders[0], cliche)
        )
    targets = table.alike(viewer, _targets, side, asked)
    choices = f"cliche={cliche or ''}&against={targets.values['chosen']}"

    def preview(choices: str) -> Panel:
        shown = preview_of(table, viewer, QueryDict(choices))
        return panel("rolls/roller.html#preview", viewer, preview=shown, choices=choices)

    # Most screens will have what was last rolled ticked, and the others ask for their own.
    ticked = "".join(f"&with-{cliche}={extra}" for extra in (usual.extras if usual else ()))
    return {
        "targets": targets,
        "hand": hand,
        "preview": lambda: preview(choices),
        "sequel": Sequel("data-feeds-preview", lambda: preview(choices + ticked)),
    }


def settings_mark(table: Table, viewer: Viewer) -> Panel:
    """Shows nothing, but changes with the settings, so that the preview is asked for again."""
    campaign = table.campaign
    marks = (
        campaign.ruleset,
        campaign.options,
        campaign.shows_odds,
        campaign.real_dice,
        campaign.heroes_real,
    )
    return panel("rolls/roller.html#settings", viewer, marks=marks)


def _names(viewer: Viewer, fight: SeenFight, side: int | None) -> str:
    standing = () if side is None else fight.standing(side)
    return ", ".join(who.shown_to(viewer).name for who in standing)


def _round(table: Table, viewer: Viewer) -> Panel:
    """Apart from the rest of the fight, since it changes with every exchange."""
    fight = scene_of(table).fight
    assert fight
    return panel(
        "rolls/fight.html#round",
        viewer,
        fight=fight.pk,
        round=fight.round,
        going=fight.going,
        lethal=fight.lethal and not viewer.is_gm,
        # Not drawn, but the odds of a whole side hang on them.
        dice=[c.current for f in fight.fighters for c in f.who.shown_to(viewer).cliches],
        pooled=bool(fight.last and fight.last.pooled),
        winners=_names(viewer, fight, fight.winner),
    )


def _undecided(viewer: Viewer, fight: SeenFight) -> tuple[tuple[int, str], ...]:
    return tuple(
        (f.who.pk, f.who.shown_to(viewer).name)
        for f in fight.fighters
        if f.out and not (f.judged or f.who.peril) and fights.may_decide(viewer, fight, f)
    )


def player_fight(table: Table, viewer: Viewer, hero: Seen) -> Panel:
    scene, template = scene_of(table), "rolls/fight.html#player"
    fight = scene.fight
    if not fight:
        return panel(template, viewer)
    return panel(
        template,
        viewer,
        rows=Rows({"round": table.alike(viewer, _round)}),
        going=fight.going,
        undecided=() if fight.going else _undecided(viewer, fight),
        joinable=fight.going or (fight.winner is None and not fight.fighter(hero.pk)),
        may_end=not fight.going and fights.may_end(viewer, fight),
        own=tuple((m.pk, m.name, bool(fight.fighter(m.pk)), scene.is_out(m.pk)) for m in hero.band),
    )


def gm_fight(table: Table, viewer: Viewer) -> Panel:
    scene, template = scene_of(table), "rolls/fight.html#gm"
    fight = scene.fight
    if not fight:
        return panel(template, viewer)
    again = fights.same_again(scene)
    next_round = panel(
        "rolls/fight.html#next",
        viewer,
        round=fight.round,
        offered=fight.going and not any(call.plan.pooled for call in scene.calls),
        again=again
        and (_("whole sides") if again.pooled else scene.who(next(again.parts()).character).name),
        again_pooled=bool(again and again.pooled),
    )
    return panel(
        template,
        viewer,
        rows=Rows({"round": _round(table, viewer), "next": next_round}),
        going=fight.going,
        lethal=fight.lethal,
        family=scene.campaign.family,
        sides=(_names(viewer, fight, 0), _names(viewer, fight, 1)),
        undecided=_undecided(viewer, fight),
    )
