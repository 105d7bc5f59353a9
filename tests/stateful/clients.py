"""The four browsers, and the campaign from which every playthrough starts."""

import time
from unittest.mock import patch
from urllib.parse import urlencode

from django.test import Client

from tests.factories import CampaignFactory, FoeFactory, HeroFactory, SeatFactory
from tests.stateful import database
from tests.stateful.leaks import marker
from tests.stateful.pages import EVERYONE
from tests.stateful.turn import PLAYERS, edit, send

_HTMX = {"HX-Request": "true"}


class Clients:
    def __init__(self):
        self.browsers = {who: Client(raise_request_exception=False) for who in EVERYONE}
        campaign = CampaignFactory(gm__username="gm", house_rules={"budget": 20})
        self.browsers["gm"].force_login(campaign.gm)
        self.doors = dict.fromkeys(PLAYERS, f"/play/{campaign.id}/")
        self.doors["gm"] = f"/gm/{campaign.id}/"
        self.doors["projector"] = f"/projector/{campaign.projector_token}/"
        seats = {who: SeatFactory(campaign=campaign, name=who.title()) for who in PLAYERS}
        for who, seat in seats.items():
            self.browsers[who].cookies.load(seat.cookies)
        with patch("secrets.randbelow", return_value=0):
            self._furnish(campaign, seats)

    def get(self, who, path, query):
        return self.browsers[who].get(self.doors[who] + path, query)

    def post(self, who, path, data):
        response = self._post(who, path, data)
        if response.status_code == 429:  # a seat may tap only so fast
            time.sleep(int(response["Retry-After"]))
            return self._post(who, path, data)
        return response

    def _post(self, who, path, data):
        browser, url = self.browsers[who], self.doors[who] + path
        if files := [value for value in data.values() if hasattr(value, "read")]:
            files[0].seek(0)
            return browser.post(url, data, headers=_HTMX)
        form = "application/x-www-form-urlencoded"
        return browser.post(url, urlencode(data, doseq=True), form, headers=_HTMX)

    def _furnish(self, campaign, seats):
        def do(path, request):
            response = self.post(request.who, path.format(*request.parts), request.data)
            assert response.status_code == 200, (path, response.content)

        def change(model, path, field, value, **which):
            row = database.Rows().all(model, **which)[0]
            do(path, edit("gm", row, field, value, row))

        HeroFactory(seat=seats["ada"], una=True)
        HeroFactory(seat=seats["ben"], name="Odo", cliches=["Wizard (4)", "Liar (2)"])
        for name, field, value in (
            ("Una", "rerolls", 3),
            ("Una", "fate_points", 1),
            ("Una", "gm_notes", marker("gm", 1)),
            ("Odo", "rerolls", 3),
            ("Odo", "school", "ruby"),
        ):
            change("character", "characters/{}/edit/", field, value, name=name)
        change("cliche", "cliches/{}/edit/", "rating", 6, name="Wizard")  # enough for a Doom
        FoeFactory(campaign=campaign, cliche="Imp (2)")
        FoeFactory(campaign=campaign, cliche=f"{marker('foe', 2)} (3)", hidden=True)
        do("notes/new/", send("gm", title=marker("note", 3)))
        do("tables/make/", send("gm", name=marker("roll", 4), rows=marker("roll", 5)))
        do("dungeons/generate/", send("gm", size=6, seed="1"))
        for number, key in enumerate("123", 6):
            change("room", "rooms/{}/edit/", "name", marker("room", number), key=key)
            change("room", "rooms/{}/edit/", "notes", marker("gm", number), key=key)
