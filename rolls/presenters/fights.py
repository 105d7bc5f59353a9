"""The fight's panel on the player's and the GM's screens."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from campaigns.presenters.panels import Panel, PanelRows, panel
from campaigns.queries.snapshots import CampaignSnapshot
from campaigns.viewers import Viewer
from characters.queries.roster import CharacterState
from rolls.queries import fights
from rolls.queries.scene import FightState, scene_of


def _names(viewer: Viewer, fight: FightState, side: int | None) -> str:
    standing = () if side is None else fight.standing(side)
    return ", ".join(who.shown_to(viewer).name for who in standing)


def _round(snapshot: CampaignSnapshot, viewer: Viewer) -> Panel:
    """Apart from the rest of the fight, since it changes with every exchange."""
    fight = scene_of(snapshot).fight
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


def _undecided(viewer: Viewer, fight: FightState) -> tuple[tuple[int, str], ...]:
    return tuple(
        (f.who.pk, f.who.shown_to(viewer).name)
        for f in fight.fighters
        if f.out and not (f.judged or f.who.peril) and fights.may_decide(viewer, fight, f)
    )


def player_fight(snapshot: CampaignSnapshot, viewer: Viewer, hero: CharacterState) -> Panel:
    scene, template = scene_of(snapshot), "rolls/fight.html#player"
    fight = scene.fight
    if not fight:
        return panel(template, viewer)
    return panel(
        template,
        viewer,
        rows=PanelRows({"round": _round(snapshot, viewer)}),
        going=fight.going,
        undecided=() if fight.going else _undecided(viewer, fight),
        joinable=fight.going or (fight.winner is None and not fight.fighter(hero.pk)),
        may_end=not fight.going and fights.may_end(viewer, fight),
        own=tuple((m.pk, m.name, bool(fight.fighter(m.pk)), scene.is_out(m.pk)) for m in hero.band),
    )


def gm_fight(snapshot: CampaignSnapshot, viewer: Viewer) -> Panel:
    scene, template = scene_of(snapshot), "rolls/fight.html#gm"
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
        rows=PanelRows({"round": _round(snapshot, viewer), "next": next_round}),
        going=fight.going,
        lethal=fight.lethal,
        family=scene.campaign.family,
        sides=(_names(viewer, fight, 0), _names(viewer, fight, 1)),
        undecided=_undecided(viewer, fight),
    )


def name_sides(sides: Sequence[Sequence[tuple[str, bool]]]) -> list[str]:
    """As in mid-sentence. Each member is a name, and whether they are a hero or a sidekick."""
    kinds = [{in_party for _name, in_party in side} for side in sides]
    party_against_foes = sorted(map(sorted, kinds)) == [[False], [True]]

    def name(side: Sequence[tuple[str, bool]]) -> str:
        if not side:
            return _("the task")
        first, in_party = side[0]
        if len(side) == 1:
            return first
        if party_against_foes:
            return _("the party") if in_party else _("the foes")
        return _("%s’s side") % first

    return list(map(name, sides))
