"""“Your roll!” on a player's other pages, with all that it takes to answer."""

from typing import Any

from campaigns.presenters.panels import Page, Panel, panel
from campaigns.queries.campaign_snapshot import CampaignSnapshot
from campaigns.viewers import Viewer
from rolls.presenters.calls import calls_for, is_wanted
from rolls.presenters.preview import preview_of
from rolls.queries.hands import usual_choice
from rolls.queries.plans import RollChoices
from rolls.queries.scene import anyone_waiting, scene_of

_TEMPLATE = "rolls/summons.html#summons"


def summons(snapshot: CampaignSnapshot, viewer: Viewer, page: Page, **_: Any) -> dict[str, Panel]:
    if "calls" in page:  # the play screen
        return {}
    nothing = {"summons": panel(_TEMPLATE, viewer)}
    if not snapshot.load(anyone_waiting):
        return nothing
    scene = scene_of(snapshot)
    held = scene.roster.held_by(viewer.seat_id)
    if not (hero := next((one for one in held if is_wanted(scene, viewer, one)), None)):
        return nothing
    call = scene.call_of(hero)
    assert call
    band = {member.pk: member for member in hero.band}
    part = next(part for part in call.plan.parts() if part.character in band)
    choice = usual_choice(scene, band[part.character], part.choice).standing()
    shown = preview_of(scene, viewer, RollChoices(choice.cliche, extras=choice.extras))
    values = {"call": calls_for(scene, viewer, hero)[0], "hero": hero.pk, "choice": choice}
    cliche = band[part.character].cliche(choice.cliche)
    return {"summons": panel(_TEMPLATE, viewer, shown=shown, cliche=cliche, **values)}
