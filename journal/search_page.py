"""One search over everything that the viewer could read."""

from typing import Any

from django.http import QueryDict

from campaigns.screens import Table, fragment
from campaigns.viewers import GM, PLAYER, Viewer


@fragment(GM, PLAYER)
def search(table: Table, viewer: Viewer, query: QueryDict) -> dict[str, Any]:
    return {
        "template": "journal/search.html",
        "campaign_name": table.campaign.name,
        "q": query.get("q", ""),
    }
