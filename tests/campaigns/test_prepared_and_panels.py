"""Whatever is prepared or sent in part must come to the same as the long way."""

import random
import re

import pytest
from django.apps import apps

from campaigns.models import Entry
from campaigns.presenters.panels import panels_in
from campaigns.queries import prepared
from campaigns.queries.campaign_snapshot import CampaignSnapshot
from tests.highdie.lived_in import live_in


def stored(row):
    return {field.attname: getattr(row, field.attname) for field in row._meta.fields}


def test_prepared_queries_read_what_the_orm_does(game):
    live_in(game)
    models = [
        m
        for app in ("characters", "dungeons", "rolls")
        for m in apps.get_app_config(app).get_models()
    ]
    for model in [*models, Entry]:
        rows = model.objects.in_bulk()
        for some in (list(rows)[:1], list(rows)[:32], list(rows)):
            found = prepared.by_id(model, some)
            assert {pk: stored(row) for pk, row in found.items()} == {
                pk: stored(rows[pk]) for pk in some
            }


def test_an_argument_that_is_worked_on_is_noticed(db):
    with pytest.raises(AssertionError, match="did not reach"):
        prepared.query(lambda seq: Entry.objects.filter(seq=seq + 1))(1)


def patched(page, html):
    """As the browser would: the element with that id is replaced."""
    tag, name = re.match(r'<(\w+) id="([^"]+)"', html).groups()
    start, depth = page.index(f'<{tag} id="{name}"'), 0
    for found in re.finditer(rf"<(/?){tag}\b[^>]*>", page[start:]):
        if not (depth := depth + (-1 if found[1] else 1)):
            return page[:start] + html + page[start + found.end() :]
    raise AssertionError(name)


@pytest.mark.parametrize("seed", range(3))
def test_a_screen_that_is_sent_changes_ends_like_a_fresh_one(
    game, seed, monkeypatch, django_capture_on_commit_callbacks
):
    chance = random.Random(seed)
    monkeypatch.setattr("campaigns.randomness.face", lambda sides: chance.randint(1, sides))
    people = [game.gm, game.player, game.other, game.projector]
    game.gm.edit(game.una, "rerolls", 3)

    def fresh(screen):
        context = screen.watcher.context(CampaignSnapshot(game.campaign.pk))
        return "".join(map(str, panels_in(context).values()))

    def foe():
        return chance.choice([*game.campaign.characters.filter(owner=None, seat=None), 4])

    steps = [
        lambda: game.gm.tries("add", text="2 x Imp (2)", hidden=chance.choice(["", "on"])),
        lambda: game.gm.tries("enter_room", game.room(chance.choice(["Eel Pens", "Pump Room"]))),
        lambda: game.gm.tries("roll", **game.choice("Liar", foe()), how="ask-all"),
        lambda: game.gm.tries("undo", game.last_seq()),
        lambda: game.gm.tries("recover", what="party"),
        lambda: game.gm.tries("end_fight"),
        *[lambda: game.player.tries("roll", **game.choice("Ranger", foe(), "lucky"))] * 2,
        *[lambda: game.player.tries("roll", **game.choice("Otter", foe()))] * 2,
        *[lambda: game.other.tries("roll", **game.choice("Ferryman", foe()))] * 3,
    ]
    screens = [person.watch("play", cursor=game.last_seq()) for person in people]
    pages = [fresh(screen) for screen in screens]
    for _ in range(40):
        with django_capture_on_commit_callbacks(execute=True):
            chance.choice(steps)()
        for place, screen in enumerate(screens):
            for html in (screen.news() or {"panels": []})["panels"]:
                pages[place] = patched(pages[place], html)
        assert [page.split() for page in pages] == [fresh(screen).split() for screen in screens]
