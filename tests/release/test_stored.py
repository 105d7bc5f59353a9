"""0.1.0's database, backup and archives open whole, and play on."""

import csv
import io
import re
from collections import Counter

import pytest

from tests.release import stored
from tests.release.people import (
    as_gm,
    back_in_seat,
    does,
    get,
    holds,
    ids,
    last_entry,
    log,
    post,
    words,
)
from tests.servers import entry_numbers

FIELDS = {
    "hero": "name description gm_notes lucky_shots_left rerolls rerolls_left",
    "sidekick": "name",
    "foe": "name",
    "cliche": "name rating current specialty tools",
    "gear": "name bonus",
    "dungeon": "title notes hook wandering",
    "room": "name notes told loot",
    "note": "title text kind shared",
    "randomtable": "name rows",
    "career": "name calling",
    "session": "recap",
}


def check_fields(gm, kind, url, row):
    for field in FIELDS[kind].split():
        value = getattr(row, field)
        holds(gm, url, field, bool(value) if field == "shared" else value)


def check_cast(gm, was):
    for who in was.standing("character"):
        if who.kind == "room":
            continue
        check_fields(gm, who.kind, f"characters/{who.id}/", who)
        sheet = words(get(gm, f"characters/{who.owner_id or who.id}/"))
        for cliche in was.standing("cliche", character_id=who.id):
            assert cliche.name in sheet
            check_fields(gm, "cliche", f"cliches/{cliche.id}/", cliche)
        for gear in was.standing("gear", character_id=who.id):
            check_fields(gm, "gear", f"gear/{gear.id}/", gear)
        if who.portrait_id:
            assert get(gm, f"characters/{who.id}/portrait/").content == was.picture(who.portrait_id)
    roster, invite = words(get(gm, "characters/")), words(get(gm, "invite/"))
    assert all(hero.name in roster for hero in was.standing("character", kind="hero"))
    assert all(seat.name in invite for seat in was.standing("seat"))


def check_prep(gm, was):
    for dungeon in was.standing("dungeon"):
        url = f"dungeons/{dungeon.id}/"
        check_fields(gm, "dungeon", url, dungeon)
        pages = words(get(gm, url)), words(get(gm, f"{url}print/"))
        for room in was.standing("room", dungeon_id=dungeon.id):
            assert all(room.name in page for page in pages)
            check_fields(gm, "room", f"rooms/{room.id}/", room)
            if room.shape:
                assert f">{room.key}<" in get(gm, f"{url}map.svg").text
        if dungeon.picture_id:
            assert get(gm, f"{url}picture/").content == was.picture(dungeon.picture_id)
    for note in was.standing("note"):
        assert note.title in words(get(gm, f"notes/{note.id}/"))
        check_fields(gm, "note", f"notes/{note.id}/", note)
    for table in was.standing("randomtable"):
        check_fields(gm, "randomtable", f"tables/{table.key}/", table)
    for career in was.standing("career"):
        check_fields(gm, "career", f"careers/{career.key}/", career)


def check_dice(row, entry):
    for column, side in zip(("Dice", "Dice against"), entry.payload["sides"], strict=False):
        shown = re.findall(r"\d", re.sub(r"[^;:]*:", "", row[column]))
        # Dice for a tie or a Mishap are shown with them.
        assert Counter(map(int, shown)) >= Counter(die["face"] for die in side["dice"]), row


def check_log(gm, was):
    whole, rows = log(gm), {}
    assert {entry.seq for entry in was.rows["entry"]} <= set(entry_numbers(whole.text))
    assert "cannot be shown" not in whole.text
    for session in was.standing("session"):
        if session.last_seq:
            check_fields(gm, "session", f"sessions/{session.id}/", session)
        file = get(gm, f"log/session-{session.id}.csv").content.decode("utf-8-sig")
        rows |= {row["Entry"]: row for row in csv.DictReader(io.StringIO(file))}
    for kind in ("check", "exchange"):
        for entry in was.standing("entry", kind=kind, amended=""):
            check_dice(rows[str(entry.seq)], entry)


def check_whole(gm, was):
    for field in ("name", "ruleset", "budget"):
        holds(gm, "settings/", field, getattr(was.campaign, field))
    for switch in ("killing_blow", "gore", "fate", "advancement", "family", "real_dice"):
        holds(gm, "settings/", switch, bool(getattr(was.campaign, switch)))
    check_cast(gm, was)
    check_prep(gm, was)
    check_log(gm, was)


def check_secrets(player, was):
    seen = set(entry_numbers(log(player).text))
    assert seen
    assert seen.isdisjoint(entry.seq for entry in was.rows["entry"] if entry.secret)
    for foe in was.standing("character", hidden=True):
        assert foe.name not in words(get(player, ""))


def undo_an_old_roll(gm, was):
    """The last entry is a roll, and every die that it took comes back."""
    entry = was.rows["entry"][-1]
    before = {}
    for model, pk, field, old, *_ in reversed(entry.changes):
        if (model, field) == ("characters.cliche", "current"):
            before[pk] = old
    does(gm, f"log/{entry.seq}/undo/")
    for pk, dice in before.items():
        holds(gm, f"cliches/{pk}/", "current", dice)
    assert last_entry(gm) > entry.seq


def fight_a_round(gm, player, hero, was):
    post(gm, "fight/end/")  # if there is one
    cliche = was.standing("cliche", character_id=hero.id)[0]
    known = ids(gm, "", r"foe-(\d+)")
    does(gm, "add/", text="Heron (6)")
    [foe] = set(ids(gm, "", r"foe-(\d+)")) - set(known)
    before = last_entry(player)
    does(player, "roll/", cliche=cliche.id, against=f"foe-{foe}")
    with player.events(cursor=before) as events:
        told = next(events)["lines"]
    assert hero.name in told and "Heron" in told
    does(gm, "fight/end/")


def play_on(server, gm, was):
    hero = was.standing("character", kind="hero")[-1]
    player = back_in_seat(server, gm, hero.seat_id)
    assert hero.name in words(get(player, "sheet/"))
    check_secrets(player, was)
    undo_an_old_roll(gm, was)
    before = last_entry(player)
    does(player, "roll/free/", dice="7d4")
    assert last_entry(player) > before and "7d4" in log(player).text
    fight_a_round(gm, player, hero, was)
    url = f"characters/{hero.id}/"
    does(player, f"{url}edit/", field="description", value="Żółw’s friend", was=hero.description)
    holds(gm, url, "description", "Żółw’s friend")


def export_and_import(gm, host):
    """A campaign that has been played on travels with its whole log."""
    file, entries = get(gm, "export/").content, entry_numbers(log(gm).text)
    answer = does(host, "/campaigns/import/", files={"archive": ("again.highdie", file)}).text
    host.home = re.search(r"/gm/\d+/", answer)[0]
    assert entry_numbers(log(host).text) == entries
    assert "7d4" in log(host).text and "Heron" in words(get(host, ""))


@pytest.mark.parametrize("source", ["database", "backup"])
def test_a_whole_server_opens_and_plays_on(request, source):
    server = request.getfixturevalue(source)
    host, guest = server.gm(), server.visitor()
    for pk in stored.CAMPAIGNS:
        was = stored.in_database(pk)
        gm = as_gm(server, host, pk, was.campaign.gm_id)
        check_whole(gm, was)
        for link in (
            f"/join/{was.campaign.join_token}",
            f"/projector/{was.campaign.projector_token}/",
        ):
            assert was.campaign.name in words(get(guest, link))
        if was.rows["seat"]:
            play_on(server, gm, was)
            export_and_import(gm, host)


@pytest.mark.parametrize("archive", stored.ARCHIVES, ids=lambda path: path.stem)
def test_an_archive_opens_and_plays_on(empty, archive):
    empty.does("import", archive)
    gm, was = empty.start().gm(), stored.in_archive(archive)
    check_whole(gm, was)
    play_on(empty, gm, was)
    export_and_import(gm, gm)


def test_an_upgraded_campaign_is_exported_whole(database, empty, tmp_path):
    database.does("export", "Tales of the Fen", tmp_path / "fen.highdie")
    empty.does("import", tmp_path / "fen.highdie")
    check_whole(empty.start().gm(), stored.in_archive(stored.FOLDER / "campaign-1.highdie"))


def test_an_upgraded_server_is_backed_up_whole(database, empty, tmp_path):
    database.does("backup", tmp_path / "again.backup")
    empty.does("restore", tmp_path / "again.backup")
    check_whole(as_gm(empty, empty.start().gm(), 1), stored.in_database(1))


def test_the_check_notices_one_die_too_few(database):
    was = stored.in_database(1)
    was.rows["cliche"][0].current -= 1
    with pytest.raises(AssertionError, match="cliches/1/edit/"):
        check_whole(as_gm(database, database.gm(), 1), was)
