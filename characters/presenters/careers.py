"""The GM's pages for careers, and the exits open to a hero."""

from collections import defaultdict

from django.http import QueryDict
from django.utils.translation import gettext as _

from campaigns.presenters.panels import Page, panel
from campaigns.queries.campaign_snapshot import CampaignSnapshot
from campaigns.viewers import Viewer
from characters.models import Career, class_choices, race_choices, school_choices
from characters.queries import careers
from characters.queries.characters import own_character


def careers_page(snapshot: CampaignSnapshot, viewer: Viewer) -> Page:
    rows, magic = defaultdict(list), snapshot.campaign.rules.magic
    for c in careers.all_careers(snapshot.campaign):
        rows[c.calling].append((c.key, c.name, c.flavour, c.casts and magic, c.hidden, bool(c.pk)))
    classes = tuple((name, tuple(rows[key])) for key, name in class_choices())
    contents = panel("characters/careers.html#list", viewer, classes=classes)
    return {"template": "characters/careers.html", "contents": contents, "classes": class_choices()}


def career_page(snapshot: CampaignSnapshot, viewer: Viewer, key: str) -> Page:
    career = careers.find_career(snapshot.campaign, key)
    contents = panel(
        "characters/career.html#career",
        viewer,
        **{field: getattr(career, field) for field in ("key", *Career.EDITABLE)},
        classes=tuple(class_choices()),
        weights=tuple((race, name, getattr(career, race)) for race, name in race_choices()),
        magic=snapshot.campaign.rules.magic,
        switch=((False, _("No")), (True, _("Yes"))),
        unknown=", ".join(careers.exits_of(career, careers.all_careers(snapshot.campaign))[1]),
        restorable=bool(career.pk) and key in careers.shipped_careers(),
    )
    return {"template": "characters/career.html", "title": career.name, "contents": contents}


def exits_fragment(snapshot: CampaignSnapshot, viewer: Viewer, query: QueryDict, pk: int) -> Page:
    hero = own_character(viewer, pk)
    exits, others = careers.careers_open_to(snapshot.campaign, viewer, hero)
    magic = snapshot.campaign.rules.magic
    may_need_school = magic and not hero.school and any(career.casts for career in exits + others)
    return {
        "template": "characters/change_career.html",
        "pk": pk,
        "exits": exits,
        "others": others,
        "magic": magic,
        "schools": school_choices() if may_need_school else (),
    }
