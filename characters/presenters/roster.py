"""The page of everyone in the campaign."""

from campaigns.presenters.panels import Page, Panel, panel
from campaigns.queries.snapshots import CampaignSnapshot
from campaigns.viewers import Viewer
from characters.queries.roster import load_roster, load_stock_foes


def _stock_panel(snapshot: CampaignSnapshot, viewer: Viewer) -> Panel:
    """The foes at the table come last, so that new ones push no button from under a finger."""
    stock = sorted(snapshot.load(load_stock_foes).everyone, key=lambda foe: foe.name.casefold())
    foes = snapshot.load(load_roster).foes
    return panel("characters/roster.html#shelf", viewer, stock=tuple(stock), foes=foes)


def roster_page(snapshot: CampaignSnapshot, viewer: Viewer) -> Page:
    roster = snapshot.load(load_roster)
    mine = () if viewer.is_gm else roster.held_by(viewer.seat_id)
    contents = panel(
        "characters/roster.html#roster",
        viewer,
        mine=mine,
        dead=roster.dead,
        family=snapshot.campaign.family,
        ready=roster.held_by(None),
        taken=tuple(hero for hero in roster.heroes if hero.seat_id and hero not in mine),
    )
    return {
        "template": "characters/roster.html",
        "shelf": _stock_panel(snapshot, viewer) if viewer.is_gm else None,
        "roster": contents,
        "careers": snapshot.campaign.rules.careers,
    }
