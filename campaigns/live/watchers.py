"""One open screen, from its page to its stream."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from campaigns.presenters.panels import Page, Panel, panel
from campaigns.queries.seats import waiting_claims
from campaigns.queries.snapshots import CampaignSnapshot, latest_sessions
from campaigns.viewers import PLAYER, Viewer

WATCHER = "highdie.watcher"


def _session_panel(snapshot: CampaignSnapshot, viewer: Viewer) -> Panel:
    campaign, sessions = snapshot.campaign, snapshot.load(latest_sessions)
    return panel(
        "campaigns/base.html#session",
        viewer,
        number=next((one.number for one in sessions if one.pk == campaign.session_id), None),
        paused=campaign.paused,
        edition=campaign.edition,
        player=viewer.role is PLAYER,
        claims=snapshot.load(waiting_claims) if viewer.is_gm else (),
    )


@dataclass(slots=True, eq=False)
class Watcher:
    """One open screen, and how much of the campaign it has been sent."""

    viewer: Viewer
    contents: Callable[..., Page]
    parts: dict[str, Any]
    cursor: int
    panels: dict[str, Panel] = field(default_factory=dict)

    def context(self, snapshot: CampaignSnapshot) -> dict[str, Any]:
        session = _session_panel(snapshot, self.viewer)
        return {"session": session, **self.contents(snapshot, self.viewer, **self.parts)}
