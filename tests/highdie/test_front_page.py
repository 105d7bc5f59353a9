"""Campaigns that would look the same, and signing out with no way back."""

import re

from campaigns.models import Campaign
from campaigns.queries.campaign_names import name_for_copy
from highdie.archive.reading import ArchiveImport
from tests.factories import AccountFactory, CampaignFactory
from tests.highdie.lived_in import VERSION_1

HTMX = {"HX-Request": "true"}


def imported(account):
    with VERSION_1.open("rb") as file:
        list(work := ArchiveImport(file, account))
    return Campaign.objects.get(pk=work.campaign.pk).name


def listed(person):
    page = person.client.get("/").content.decode()
    return sorted(re.findall(r"<(?:h2|b)>(tales of the fen[^<]*)<", page, re.IGNORECASE))


def test_an_import_is_named_as_a_copy_only_beside_its_namesake(game):
    names = [imported(game.account) for _ in range(2)]
    assert names == ["Tales of the Fen (copy)", "Tales of the Fen (copy 2)"]
    assert imported(AccountFactory()) == "Tales of the Fen"


def test_the_command_says_what_it_called_the_copy(new_server):
    new_server.does("import", VERSION_1)
    assert "“Tales of the Fen (copy)” as campaign 2" in new_server.does("import", VERSION_1)


def test_a_copy_of_the_longest_name_fits():
    name = "Fen " * 19 + "Tale"
    first = name_for_copy(name, [Campaign(name=name.upper())])
    second = name_for_copy(name, [Campaign(name=name), Campaign(name=first)])
    assert len({name, first, second}) == 3
    assert max(len(first), len(second)) <= 80


def test_namesakes_made_by_hand_are_numbered_even_when_one_is_removed(game):
    assert listed(game.gm) == ["Tales of the Fen"]
    game.gm.client.post("/campaigns/", {"name": "Tales of the FEN"})
    both = sorted(f"{one.name} · no. {one.pk}" for one in Campaign.objects.all())
    assert len(both) == 2
    assert listed(game.gm) == both
    game.gm.does("remove_campaign")
    assert listed(game.gm) == both


def test_a_player_can_tell_two_game_masters_namesakes_apart(game):
    other = CampaignFactory(name="Tales of the Fen")
    game.player.client.post(f"/join/{other.join_token}", {"name": "Ada"})
    assert len(set(listed(game.player))) == 2


def sign_out(client, **fields):
    reply = client.post("/sign-out/", fields, headers=HTMX).json()
    return reply.get("message"), "Your campaigns" in client.get("/").content.decode()


def test_signing_out_without_a_password_says_how_one_gets_back(game, client):
    warning, still_in = sign_out(game.gm.client, warn="on")
    assert still_in and "started again" in warning
    assert sign_out(game.gm.client, warn="on", anyway="on") == (None, False)
    client.force_login(AccountFactory())
    warning, still_in = sign_out(client, warn="on")
    assert still_in and "link from the host" in warning


def test_signing_out_with_a_password_needs_no_warning(game):
    game.gm.client.post("/password/", {"password": "eels all the way"})
    assert sign_out(game.gm.client, warn="on") == (None, False)
