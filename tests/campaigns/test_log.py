from campaigns.live.updates import BATCH
from tests.servers import entry_numbers


def say(game, count):
    for number in range(count):
        game.player.does("remark", text=f"Remark {number}")


def test_a_key_acts_once_and_gets_the_same_answer(game):
    hero = {"name": "Bree", "c0-cliche": "Witch (4)", "once": "k"}
    first, second = (game.player.does("make_hero", **hero) for _ in range(2))
    assert second == {**first, "repeat": True}
    assert game.campaign.characters.filter(name="Bree").count() == 1


def test_a_key_is_not_spent_by_a_refusal_or_by_someone_else(game):
    game.player.is_refused("roll", **game.choice("Ferryman"), once="k")
    game.other.does("roll", **game.choice("Ferryman"), once="k")
    game.player.does("roll", **game.choice("Ranger"), once="k")
    assert game.campaign.entries.filter(kind="check").count() == 2


def test_the_log_pages_back_through_earlier_sessions(game):
    for _ in range(3):
        game.gm.does("start_session")
        say(game, 25)
        game.gm.does("end_session")
    seen = entry_numbers(game.player.get("log").text)
    while more := entry_numbers(game.player.get("earlier", before=seen[0]).text):
        seen = more + seen
    assert seen == list(range(1, game.campaign.entries.count() + 1))
    assert "Session 1 ·" in game.player.reads("log")


def test_a_screen_far_behind_catches_up_in_batches(game):
    say(game, BATCH + 5)
    screen = game.projector.watch("play")
    seen = entry_numbers(screen.news()["lines"]) + entry_numbers(screen.news()["lines"])
    assert seen == list(range(1, game.campaign.entries.count() + 1))
    assert screen.news() is None


def test_only_the_panels_that_changed_are_sent(game):
    una, odo = game.player.watch("play"), game.other.watch("play")
    una.news(), odo.news()
    game.gm.edit(game.cliche("Ranger"), "current", 1)
    assert [html.split('"')[1] for html in una.news()["panels"]] == [
        f"choice-{game.cliche('Ranger').pk}",
        "afterwards",
        "usual-preview",
    ]
    assert odo.news()["panels"] == []


def test_a_screen_ahead_of_the_database_starts_afresh(game):
    assert game.player.watch("play", cursor=999).update().last


def test_what_people_type_stays_text(game):
    nasty = "<img src=x>\"'{{ 1 }}%(a)s"
    game.player.does("remark", text=nasty)
    game.player.edit(game.una, "name", nasty)
    for field in ("specialty", "tools", "name"):
        game.player.edit(game.cliche("Ranger"), field, nasty)
    game.gm.edit(game.campaign, "name", nasty)
    foe = game.type_in_box(f"{nasty} (2)", "room")
    game.player.does("roll", **game.choice("Cook", foe))
    assert nasty in game.gm.is_refused("add", text=nasty)
    pages = [
        (game.gm, "play"),
        (game.gm, "sheet", game.una),
        (game.gm, "dungeon", game.dungeon),
    ]
    pages += [(game.player, "play"), (game.other, "sheet", game.una), (game.projector, "play")]
    for person, *route in pages:
        news = person.watch(*route).news()
        for markup in (person.get(*route).text, news["lines"], "".join(news["panels"])):
            assert "&lt;img src=x&gt;" in markup
            assert "<img" not in markup
    assert foe.name == nasty
