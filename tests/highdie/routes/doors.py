"""The routes by which people get in."""

from campaigns.services.accounts import new_sign_in_path
from tests.factories import AccountFactory
from tests.highdie.routes.route import ANYONE, GM, Route


def routes(game):
    game.account.set_password("eels all the way")
    game.account.save()
    game.gm.client.force_login(game.account)
    sign_in = {"username": "gm", "password": "eels all the way"}
    link = new_sign_in_path(game.account).rpartition("/")[2]
    guest, token = AccountFactory(username="guest"), game.campaign.join_token
    seat = game.campaign.seats.last()
    claim = game.claim(seat.name)[1]
    return {
        "sign_in": Route(ANYONE, post=sign_in, door=False),
        "sign_in_link": Route(ANYONE, [link], door=False),
        "sign_out": Route(GM, post={}, door=False),
        "set_password": Route(GM, post={"password": "a newer password"}, door=False),
        "game_masters": Route(GM, door=False),
        "invite_gm": Route(GM, post={"name": "kit"}, door=False),
        "invite_gm_again": Route(GM, [guest], {}, door=False),
        "shut_out_gm": Route(GM, [guest], {}, door=False),
        "join": Route(ANYONE, [token], door=False),
        # Those with no cookie yet are told to allow one.
        "claim_seat": Route("player other", [token], {"seat": seat.pk}, door=False),
        "move_seat": Route(GM, [claim], {}),
        "refuse_claim": Route(GM, [claim], {}),
        "set_co_gm": Route(GM, [seat], {"co_gm": "on"}),
        "tv": Route(ANYONE, door=False),
        "pair_tv": Route(GM, post={}),
        "hand_over": Route(GM, post={"pin": "1234"}),
        "unlock": Route(ANYONE, door=False),
        "invite": Route(GM),
        "connecting": Route(GM),
        "pick_address": Route(GM, post={"host": "laptop.local"}),
        "show_join_code": Route(GM, post={"show": "on"}),
        "reset_links": Route(GM, post={}),
    }
