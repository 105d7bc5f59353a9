from campaigns.live.updates import BATCH
from tests.servers import entry_numbers


def say(table, count):
    for number in range(count):
        table.player.does("remark", text=f"Remark {number}")


def test_a_key_acts_once_and_gets_the_same_answer(table):
    hero = {"name": "Bree", "c0-cliche": "Witch (4)", "once": "k"}
    first, second = (table.player.does("make_hero", **hero) for _ in range(2))
    assert second == {**first, "repeat": True}
    assert table.campaign.characters.filter(name="Bree").count() == 1


def test_a_key_is_not_spent_by_a_refusal_or_by_someone_else(table):
    table.player.is_refused("roll", **table.choice("Ferryman"), once="k")
    table.other.does("roll", **table.choice("Ferryman"), once="k")
    table.player.does("roll", **table.choice("Ranger"), once="k")
    assert table.campaign.entries.filter(kind="check").count() == 2


def test_the_log_pages_back_through_earlier_sessions(table):
    for _ in range(3):
        table.gm.does("start_session")
        say(table, 25)
        table.gm.does("end_session")
    seen = entry_numbers(table.player.get("log").text)
    while more := entry_numbers(table.player.get("earlier", before=seen[0]).text):
        seen = more + seen
    assert seen == list(range(1, table.campaign.entries.count() + 1))
    assert "Session 1 ·" in table.player.reads("log")


def test_a_screen_far_behind_catches_up_in_batches(table):
    say(table, BATCH + 5)
    screen = table.projector.watch("play")
    seen = entry_numbers(screen.news()["lines"]) + entry_numbers(screen.news()["lines"])
    assert seen == list(range(1, table.campaign.entries.count() + 1))
    assert screen.news() is None


def test_only_the_panels_that_changed_are_sent(table):
    una, odo = table.player.watch("play"), table.other.watch("play")
    una.news(), odo.news()
    table.gm.edit(table.cliche("Ranger"), "current", 1)
    assert [html.split('"')[1] for html in una.news()["panels"]] == [
        "rest",
        f"choice-{table.cliche('Ranger').pk}",
    ]
    assert odo.news()["panels"] == []


def test_a_screen_ahead_of_the_database_starts_afresh(table):
    assert table.player.watch("play", cursor=999).update().last


def test_what_people_type_stays_text(table):
    nasty = "<img src=x>\"'{{ 1 }}%(a)s"
    table.player.does("remark", text=nasty)
    table.player.edit(table.una, "name", nasty)
    for field in ("specialty", "tools", "name"):
        table.player.edit(table.cliche("Ranger"), field, nasty)
    table.gm.edit(table.campaign, "name", nasty)
    foe = table.add(f"{nasty} (2)", "room")
    table.player.does("roll", **table.choice("Cook", foe))
    assert nasty in table.gm.is_refused("add", text=nasty)
    pages = [
        (table.gm, "play"),
        (table.gm, "sheet", table.una),
        (table.gm, "dungeon", table.dungeon),
    ]
    pages += [(table.player, "play"), (table.other, "sheet", table.una), (table.projector, "play")]
    for person, *route in pages:
        news = person.watch(*route).news()
        for markup in (person.get(*route).text, news["lines"], "".join(news["panels"])):
            assert "&lt;img src=x&gt;" in markup
            assert "<img" not in markup
    assert foe.name == nasty
