"""The four browsers, and the campaign from which every game starts."""

import time
from unittest.mock import patch
from urllib.parse import urlencode

from django.test import Client

from tests.stateful import database
from tests.stateful.leaks import marker
from tests.stateful.pages import EVERYONE
from tests.stateful.turn import PLAYERS, edit, send

_HTMX = {"HX-Request": "true"}


class Table:
    def __init__(self):
        self.browsers = {who: Client(raise_request_exception=False) for who in EVERYONE}
        database.sign_in(self.browsers["gm"])
        self.browsers["gm"].post("/campaigns/", {"name": "Tales of the Fen"})
        campaign = database.Rows().campaign
        self.doors = dict.fromkeys(PLAYERS, f"/play/{campaign.id}/")
        self.doors["gm"] = f"/gm/{campaign.id}/"
        self.doors["projector"] = f"/projector/{campaign.projector_token}/"
        for player in PLAYERS:
            self.browsers[player].get(link := f"/join/{campaign.join_token}")
            self.browsers[player].post(link, {"name": player.title()})
        with patch("secrets.randbelow", return_value=0):
            self._furnish()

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

    def _furnish(self):
        def do(path, request):
            response = self.post(request.who, path.format(*request.parts), request.data)
            assert response.status_code == 200, (path, response.content)

        def change(model, path, field, value, **which):
            row = database.Rows().all(model, **which)[0]
            do(path, edit("gm", row, field, value, row))

        change("campaign", "settings/edit/", "budget", 20)
        una = {"c0-cliche": "Ranger (4)", "c1-cliche": "Cook (2)", "specialty": "Tracking"}
        una |= {"s0-who": "Pip", "s0-cliche": "Otter (3)", "lucky_shots": 3}
        do("characters/make/", send("ada", name="Una", **una))
        odo = {"c0-cliche": "Wizard (4)", "c1-cliche": "Liar (2)"}
        do("characters/make/", send("ben", name="Odo", **odo))
        for name, field, value in (
            ("Una", "rerolls", 3),
            ("Una", "fate_points", 1),
            ("Una", "gm_notes", marker("gm", 1)),
            ("Odo", "rerolls", 3),
            ("Odo", "school", "ruby"),
        ):
            change("character", "characters/{}/edit/", field, value, name=name)
        change("cliche", "cliches/{}/edit/", "rating", 6, name="Wizard")  # enough for a Doom
        do("add/", send("gm", text="Imp (2)"))
        do("add/", send("gm", text=f"{marker('foe', 2)} (3)", hidden=True))
        do("notes/new/", send("gm", title=marker("note", 3)))
        do("tables/make/", send("gm", name=marker("roll", 4), rows=marker("roll", 5)))
        do("dungeons/generate/", send("gm", size=6, seed="1"))
        for number, key in enumerate("123", 6):
            change("room", "rooms/{}/edit/", "name", marker("room", number), key=key)
            change("room", "rooms/{}/edit/", "notes", marker("gm", number), key=key)
