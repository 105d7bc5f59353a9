"""Every route, whom it lets in, and a request that works for them."""

from dataclasses import dataclass, field

from django.urls import URLResolver, get_resolver, reverse

from campaigns.accounts import new_sign_in_path

CAST = ("gm", "player", "other", "projector", "stranger")
GM, OWNER, SEATED, PLAYERS = "gm", "gm player", "gm player other", "player other"
ANYONE = " ".join(CAST)


@dataclass
class Route:
    allowed: str
    args: list = field(default_factory=list)
    post: dict | None = None
    door: bool = True

    def url(self, name, door):
        args = [getattr(arg, "pk", arg) for arg in self.args]
        return reverse(name, args=[door, *args] if self.door else args)


def names(patterns=None):
    for pattern in get_resolver().url_patterns if patterns is None else patterns:
        if isinstance(pattern, URLResolver):
            yield from names(pattern.url_patterns)
        else:
            yield pattern.name


def edit(field, was):
    return {"field": field, "value": "New", "was": was}


def routes(table):
    una, cook, dungeon = table.una, table.cliche("Cook"), table.dungeon
    room = table.room("Toll Stair")
    table.player.does("add_gear", una, gear="Net")
    table.gm.edit(table.campaign, "budget", 20)
    gear, ready = una.gear.get(), table.make_hero(table.gm, "Bree", "Witch (4)")
    table.account.set_password("eels all the way")
    table.account.save()
    table.gm.client.force_login(table.account)
    sign_in = {"username": "gm", "password": "eels all the way"}
    link = new_sign_in_path(table.account).rpartition("/")[2]
    return {
        "home": Route(ANYONE, door=False),
        "make_campaign": Route(GM, post={"name": "Another"}, door=False),
        "make_demo": Route(GM, post={}, door=False),
        "sign_in": Route(ANYONE, post=sign_in, door=False),
        "sign_in_link": Route(ANYONE, [link], door=False),
        "sign_out": Route(GM, post={}, door=False),
        "set_password": Route(GM, post={"password": "a newer password"}, door=False),
        "join": Route(ANYONE, [table.campaign.join_token], door=False),
        "invite": Route(GM),
        "pick_address": Route(GM, post={"host": "laptop.local"}),
        "show_join_code": Route(GM, post={"show": "on"}),
        "reset_links": Route(GM, post={}),
        "settings": Route(GM),
        "edit_campaign": Route(GM, post=edit("name", table.campaign.name)),
        "log": Route(SEATED),
        "earlier": Route(SEATED),
        "remark": Route(SEATED, post={"text": "Hello"}),
        "roster": Route(SEATED),
        "builder": Route(SEATED),
        "make_hero": Route(SEATED, post={"name": "Cy", "c0-cliche": "Spy (2)"}),
        "own_sheet": Route(PLAYERS),
        "sheet": Route(SEATED, [una]),
        "take_hero": Route(PLAYERS, [ready], {}),
        "free_hero": Route(OWNER, [una], {}),
        "bring_back": Route(GM, [una], {}),
        "edit_character": Route(OWNER, [una], edit("name", "Una")),
        "remove_character": Route(GM, [una], {}),
        "add_cliche": Route(OWNER, [una], {"cliche": "Spy"}),
        "add_sidekick": Route(OWNER, [una], {"cliche": "Dog"}),
        "add_gear": Route(OWNER, [una], {"gear": "Rope"}),
        "edit_cliche": Route(OWNER, [cook], edit("name", "Cook")),
        "make_primary": Route(OWNER, [cook], {}),
        "remove_cliche": Route(OWNER, [cook], {}),
        "edit_gear": Route(OWNER, [gear], edit("name", "Net")),
        "remove_gear": Route(OWNER, [gear], {}),
        "remove_player": Route(GM, [table.other.viewer.seat_id], {}),
        "dungeons": Route(GM),
        "make_dungeon": Route(GM, post={"rooms": "Shed (2)"}),
        "dungeon": Route(GM, [dungeon]),
        "edit_dungeon": Route(GM, [dungeon], edit("title", dungeon.title)),
        "add_rooms": Route(GM, [dungeon], {"rooms": "Shed (2)"}),
        "remove_dungeon": Route(GM, [dungeon], {}),
        "restore_dungeon": Route(GM, [dungeon], {}),
        "edit_room": Route(GM, [room], edit("name", room.name)),
        "enter_room": Route(GM, [room], {}),
        "leave_room": Route(GM, [room], {}),
        "remove_room": Route(GM, [room], {}),
        "play": Route("gm player other projector"),
        "play_as": Route(PLAYERS, [una]),
        "preview": Route(SEATED),
        "roll": Route(OWNER, post=table.choice("Ranger")),
        "free_roll": Route(SEATED, post={"dice": "3d6"}),
        "take_die": Route(GM, [cook], {}),
        "add": Route(GM, post={"text": "Imp (2)"}),
        "start_session": Route(GM, post={}),
        "end_session": Route(GM, post={}),
    }
