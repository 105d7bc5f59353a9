"""The panels of the roll form, which the player's and the GM's screens share."""

from collections.abc import Sequence
from typing import Any
from urllib.parse import urlencode

from django.utils.translation import gettext as _

from campaigns.presenters.panels import Panel, PanelRows, panel
from campaigns.viewers import Viewer
from characters.queries.roster import CharacterState
from rolls.presenters.preview import blank_preview, preview_of
from rolls.queries import plans
from rolls.queries.hands import usual_choice
from rolls.queries.plans import RollChoices
from rolls.queries.scene import Scene
from rulebook.pools import SPECIALTY_DICE

_USUAL_TASK = 3


def roller(
    scene: Scene, viewer: Viewer, leaders: tuple[CharacterState, ...], asked: bool = False
) -> dict[str, Any]:
    usual = usual_choice(scene, leaders[0]) if leaders else None
    cliche = usual.cliche if usual else None
    if viewer.is_gm:
        side, hand = None, _gms_hand(scene, viewer, leaders, cliche)
    else:
        fighter = scene.going and scene.fighter(leaders[0].pk)
        side = fighter.side if fighter else None
        rows = _cliche_rows(scene, viewer, leaders[0], cliche)
        hand = panel("rolls/player.html#hand", viewer, rows=rows, counters=leaders[0].counters)
    targets = _targets(scene, viewer, side, asked)
    against, campaign = targets.values["chosen"], scene.campaign

    def preview(part: str, extras: Sequence[str] = ()) -> Panel:
        shown = blank_preview(campaign, _("Choose a Cliché."))
        if cliche:
            shown = preview_of(scene, viewer, RollChoices(cliche, against, extras=extras))
        choices = {"cliche": cliche or "", "against": against, f"with-{cliche}": extras}
        # Not drawn, but the preview of other choices may hang on them.
        rules = [campaign.rules, *(getattr(campaign, setting) for setting in campaign.SETTINGS)]
        values = {"preview": shown, "choices": urlencode(choices, doseq=True), "rules": rules}
        return panel(f"rolls/roll_form.html#{part}", viewer, **values)

    return {
        "targets": targets,
        "hand": hand,
        "preview": lambda: preview("preview"),
        # Most screens will have what was last rolled ticked, and the others ask for their own.
        "usual_preview": preview("usual_preview", usual.extras if usual else ()),
    }


def _gms_hand(
    scene: Scene, viewer: Viewer, leaders: tuple[CharacterState, ...], chosen: int | None
) -> Panel:
    def card(who: CharacterState) -> Panel:
        return panel(
            "rolls/gm.html#character",
            viewer,
            pk=who.pk,
            kind=who.kind,
            name=who.name,
            colour=who.colour,
            player=who.player,
            hidden=who.hidden,
            counters=who.counters,
            only_a_cliche=who.is_only_a_cliche,
            rows=_cliche_rows(scene, viewer, who, chosen),
        )

    rows = PanelRows({who.pk: card(who) for who in leaders})
    return panel("rolls/gm.html#hand", viewer, rows=rows, heroes=bool(scene.roster.heroes))


def _cliche_rows(
    scene: Scene, viewer: Viewer, leader: CharacterState, chosen: int | None
) -> PanelRows:
    """A row for each Cliché, with no more of its owner than it shows: a hit then redraws one."""
    template = "rolls/gm.html#choice" if viewer.is_gm else "rolls/player.html#choice"
    rules, rows = scene.campaign.rules, {}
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
            "spendable": tuple(one for one in leader.counters if one.adds_die and one.value),
            "pumps": rules.pumps,
            "may_be_unfit": rules.inappropriate,
        }
        rival = _highest_ally(scene, member)
        for cliche in member.cliches:
            values = {"cliche": cliche, "chosen": cliche.pk == chosen, "who": who}
            ties = cliche.current * cliche.sides == rival
            rows[cliche.pk] = Panel(template, values | {"may_lead": ties})
    return PanelRows(rows)


def _highest_ally(scene: Scene, who: CharacterState) -> int | None:
    """What a Cliché of theirs must equal to tie for leader."""
    fighter = scene.fighter(who.pk)
    if not (scene.campaign.rules.has_leaders and scene.going and fighter):
        return None
    allies = (a for a in scene.going.standing(fighter.side) if a.pk != who.pk and not a.hidden)
    used = filter(None, (ally.cliche(usual_choice(scene, ally).cliche) for ally in allies))
    return max((cliche.current * cliche.sides for cliche in used), default=None)


def _targets(scene: Scene, viewer: Viewer, side: int | None, asked: bool) -> Panel:
    opponents = _opponents(scene, viewer, side)
    against = _usual_target(scene, opponents)
    heroes = [m for who in scene.roster.heroes for m in who.band] if viewer.is_gm else []

    def target(who: CharacterState) -> Panel:
        seen = who.shown_to(viewer)
        return panel(
            "rolls/roll_form.html#target",
            viewer,
            value=f"foe-{who.pk}",
            name=seen.name,
            cliche=seen.cliche(usual_choice(scene, who).cliche),
            down=_is_down(scene, who),
            penalty=seen.penalty,  # not drawn, but the odds against them hang on it
            chosen=against,
        )

    opponents.sort(key=lambda who: (_is_down(scene, who), -(who.arrived or 0)))
    return panel(
        "rolls/roll_form.html#targets",
        viewer,
        rows=PanelRows({who.pk: target(who) for who in opponents}),
        heroes=tuple((f"foe-{who.pk}", who.name) for who in heroes),
        sides=bool(scene.going and len(scene.going.standing(0) + scene.going.standing(1)) > 2),
        checks=tuple((f"check-{n}", n, name) for n, name in plans.bare_targets(scene).items()),
        any_number=viewer.is_gm and plans.takes_any_number(scene),
        chosen=against,
        asked=asked,
    )


def _opponents(scene: Scene, viewer: Viewer, side: int | None) -> list[CharacterState]:
    found = [foe for foe in scene.roster.opposition if viewer.is_gm or not scene.is_unseen(foe)]
    if side is not None and scene.going:
        allies = {who.pk for who in scene.going.standing(side)}
        found = [foe for foe in found if foe.pk not in allies]
        found += [who for who in scene.going.standing(1 - side) if who.in_party]
    return found


def _usual_target(scene: Scene, targets: list[CharacterState]) -> str:
    """The last round again if it was pooled, or whatever came last and stands, or a check."""
    if scene.going and scene.going.last and scene.going.last.pooled:
        return plans.WHOLE_SIDES
    standing = [who for who in targets if not (_is_down(scene, who) or scene.is_unseen(who))]
    if newest := max(standing, key=lambda who: (who.in_party, who.arrived or 0), default=None):
        return f"foe-{newest.pk}"
    numbers = (step.number for step in scene.campaign.rules.ladder)
    return f"check-{min(numbers, default=_USUAL_TASK)}"


def _is_down(scene: Scene, who: CharacterState) -> bool:
    return scene.is_out(who.pk) or (who.beaten and not who.in_party)
