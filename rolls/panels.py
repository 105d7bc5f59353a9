"""The panels that the play screens share: the roll form and the fight."""

from typing import Any

from django.http import QueryDict
from django.utils.translation import gettext as _

from campaigns.screens import Panel, Table, panel
from campaigns.viewers import Viewer
from characters.cast import Seen
from rolls import fights, plans
from rolls.pools import usual_choice
from rolls.preview import preview_of
from rolls.scene import Scene, scene_of
from rolls.waiting import calls_for
from rulebook.hands import SPECIALTY_DICE

_USUAL_TASK = 3


def _targets(scene: Scene, viewer: Viewer, hero: Seen | None) -> list[Seen]:
    """A hidden foe is a target only once it is fighting."""
    found = [
        f for f in scene.cast.opposition if viewer.is_gm or not f.hidden or scene.fighter(f.pk)
    ]
    ours = hero and scene.going and scene.fighter(hero.pk)
    if ours and scene.going:
        found = [foe for foe in found if foe not in scene.going.standing(ours.side)]
        found += [who for who in scene.going.standing(1 - ours.side) if who.in_party]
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


def roller(
    table: Table, viewer: Viewer, template: str, leaders: tuple[Seen, ...]
) -> dict[str, Any]:
    scene = scene_of(table)
    hero = None if viewer.is_gm else leaders[0]
    targets = _targets(scene, viewer, hero)
    against = _usual_target(scene, targets)
    cliche = usual_choice(scene, leaders[0]).cliche if leaders else None
    heroes = [m for who in scene.cast.heroes for m in who.band] if viewer.is_gm else []

    def target(who: Seen) -> tuple[str, Seen, Any, bool]:
        seen = who.shown_to(viewer)
        return (
            f"foe-{who.pk}",
            seen,
            seen.cliche(usual_choice(scene, who).cliche),
            _is_down(scene, who),
        )

    return {
        "targets": panel(
            "rolls/roller.html#targets",
            viewer,
            foes=tuple(
                map(
                    target,
                    sorted(targets, key=lambda who: (_is_down(scene, who), -(who.arrived or 0))),
                )
            ),
            heroes=tuple((f"foe-{who.pk}", who.name) for who in heroes),
            sides=bool(scene.going and len(scene.going.standing(0) + scene.going.standing(1)) > 2),
            checks=tuple((f"check-{n}", n, name) for n, name in plans.bare_targets(scene).items()),
            chosen=against,
            asked=bool(hero and calls_for(table, viewer, hero)),
        ),
        "hand": panel(
            template,
            viewer,
            leaders=leaders,
            chosen=cliche,
            bonus=SPECIALTY_DICE,
            out=frozenset(m.pk for who in leaders for m in who.band if scene.is_out(m.pk)),
        ),
        "preview": lambda: preview_of(
            table, viewer, QueryDict(f"cliche={cliche or ''}&against={against}")
        ),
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


def fight_panel(table: Table, viewer: Viewer, template: str, hero: Seen | None = None) -> Panel:
    scene = scene_of(table)
    fight = scene.fight
    if not fight or not fight.matters:
        return panel(template, viewer, fight=None)

    def names(side: int | None) -> str:
        standing = () if side is None else fight.standing(side)
        return ", ".join(who.shown_to(viewer).name for who in standing)

    undecided = [
        f
        for f in fight.fighters
        if f.out and not (f.judged or f.who.peril) and fights.may_decide(viewer, fight, f)
    ]
    again = fights.same_again(scene) if viewer.is_gm else None
    return panel(
        template,
        viewer,
        fight=fight.pk,
        round=fight.round,
        going=fight.going,
        lethal=fight.lethal,
        family=scene.campaign.family,
        winners=names(fight.winner),
        sides=(names(0), names(1)) if viewer.is_gm else (),
        undecided=tuple((f.who.pk, f.who.shown_to(viewer).name) for f in undecided),
        may_end=fights.may_end(viewer, fight),
        waiting=any(call.plan.pooled for call in scene.calls),
        again=again
        and (_("whole sides") if again.pooled else scene.who(next(again.parts()).character).name),
        again_pooled=bool(again and again.pooled),
        own=tuple((m.pk, m.name, bool(fight.fighter(m.pk)), scene.is_out(m.pk)) for m in hero.band)
        if hero
        else (),
    )
