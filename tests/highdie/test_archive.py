import hashlib
import json
import re
import subprocess
import sys
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from campaigns.models import Campaign
from campaigns.repairs import OLD_COLUMNS
from campaigns.viewers import as_gm
from highdie.archive import contents
from highdie.archive.reading import ArchiveImport
from rulebook.refusal import Refusal
from tests.games import GameFactory, Person
from tests.highdie.lived_in import VERSION_1, live_in
from tests.highdie.test_access import NOT_OF_A_CAMPAIGN, everything_stored, our_models
from tests.servers import Server

pytestmark = pytest.mark.slow


def exported(gm):
    return gm.get("export_campaign").getvalue()


def unpacked(archive):
    with ZipFile(BytesIO(archive)) as opened:
        return {name: opened.read(name) for name in opened.namelist()}


def as_version_1(archive):
    """Its rows and pictures, without what later versions added or moved."""
    files = unpacked(archive)
    del files[contents.MANIFEST]
    for model in contents.MODELS:
        lines = files.pop(contents.rows_file(model), b"").splitlines()
        later = {column for added in contents.ADDED.values() for column in added.get(model, ())}
        later |= {*(OLD_COLUMNS if model is Campaign else ())}
        files[model] = [
            {k: v for k, v in json.loads(row).items() if k not in later} for row in lines
        ]
    return files


def packed(files, sign=False):
    if sign:
        manifest = json.loads(files[contents.MANIFEST])
        manifest["files"] = {n: hashlib.sha256(data).hexdigest() for n, data in files.items()}
        files = files | {contents.MANIFEST: json.dumps(manifest)}
    with ZipFile(archive := BytesIO(), "w", ZIP_DEFLATED) as opened:
        for name, data in files.items():
            opened.writestr(name, data)
    return archive.getvalue()


def send(game, archive):
    upload = {"archive": SimpleUploadedFile("fen.highdie", archive)}
    response = game.gm.send(reverse("import_campaign"), upload)
    return [json.loads(line) for line in response.getvalue().splitlines()]


def imported(game, archive):
    """The GM, at the new campaign's door."""
    reply = send(game, archive)[-1]
    assert "goto" in reply, reply
    copy = Campaign.objects.get(pk=reply["goto"].split("/")[2])
    copy.name = copy.name.removesuffix(" (copy)")  # so that archives can be compared whole
    copy.save()
    gm = Person(as_gm(copy))
    gm.client = game.gm.client
    return gm


def worded(person):
    return [(line.text, line.why, line.sides, line.aftermath) for line in person.lines()]


def test_every_model_of_a_campaign_is_archived_and_tried_here(game):
    archived = {contents.name_of(model) for model in contents.MODELS}
    assert archived | NOT_OF_A_CAMPAIGN == {contents.name_of(model) for model in our_models()}
    assert [name for name, data in unpacked(exported(live_in(game).gm)).items() if not data] == []


def test_an_archive_round_trips_exactly_and_reads_the_same(game):
    archive = exported(live_in(game).gm)
    copy = imported(game, archive)
    assert exported(copy) == archive
    assert worded(copy) == worded(game.gm)
    assert copy.reads("play").count("Ogre") == game.gm.reads("play").count("Ogre") > 0


def test_no_id_of_the_database_is_left_anywhere_in_an_archive(game):
    """Two campaigns played alike differ in every id, so any that is missed shows."""
    first, second = (unpacked(exported(live_in(t).gm)) for t in (game, GameFactory(host="twin")))
    for name in first.keys() - {contents.MANIFEST}:
        ours, theirs = (re.sub(rb'"20[-\d]+T.*?"', b"", files[name]) for files in (first, second))
        assert ours.splitlines() == theirs.splitlines(), name


def test_an_archive_lets_nobody_in(game):
    game.account.set_password("eels all the way")
    game.account.save()
    game.gm.client.force_login(game.account)
    everything = b"".join(unpacked(archive := exported(game.gm)).values()).decode()
    campaign = game.campaign
    keys = [campaign.join_token, campaign.projector_token, game.account.password]
    keys += campaign.seats.values_list("device", flat=True)
    assert [key for key in keys if key in everything] == []
    copy = imported(game, archive).viewer.campaign_id
    assert game.player.client.get(f"/play/{copy}/").status_code == 403


def test_two_imports_are_independent_and_can_be_undone_to_the_start(game):
    archive = exported(live_in(game).gm)
    first, second = imported(game, archive), imported(game, archive)
    first.does("call_off", Campaign.objects.get(pk=first.viewer.campaign_id).calls.get())
    undone = [first.tries("undo", line.seq).status_code for line in reversed(first.lines())]
    assert undone.count(200) > 15 and set(undone) <= {200, 422}
    assert exported(second) == exported(game.gm) == archive != exported(first)


def test_a_long_import_reports_its_progress(game, monkeypatch):
    monkeypatch.setattr("highdie.archive.reading._BATCH", 1000)
    done = [step["done"] for step in send(game, exported(live_in(game).gm))[:-1]]
    assert done == sorted(done) and done[0] < 0.2 and done[-1] > 0.8 and len(done) > 20


def test_an_import_that_is_dropped_halfway_is_never_seen(game):
    archive, before = exported(live_in(game).gm), everything_stored()
    steps = iter(ArchiveImport(BytesIO(archive), game.account))
    next(steps)
    assert Campaign.objects.count() == 1 < Campaign.with_removed.count()
    steps.close()
    assert everything_stored() == before


def changed(name, old, new, sign=True):
    def spoil(files):
        assert old in files[name]
        return packed(files | {name: files[name].replace(old, new, 1)}, sign)

    return spoil


SPOILED = {
    "not a Highdie campaign archive, or it is damaged": lambda files: packed(files)[:-200],
    "zip file, but not": lambda files: packed({"letter.txt": "Dear Aunt"}),
    "newer Highdie: its format is version 4": changed(
        "manifest.json", b'"version": 3', b'"version": 4', sign=False
    ),
    "entry.jsonl does not match": changed("entry.jsonl", b"Hold my", b"Hold me", sign=False),
    "pictures/1.webp is missing": lambda f: packed({n: f[n] for n in f if "/1." not in n}),
    "pictures/1.webp cannot be read": changed("pictures/1.webp", b"WEBP", b"<svg"),
    r"line 1 of cliche.jsonl .*\(character 99\)": changed(
        "cliche.jsonl", b'"character_id": 1', b'"character_id": 99'
    ),
    r"campaign.jsonl .*\(ruleset\)": changed(
        "campaign.jsonl", b'"ruleset": "darkworm', b'"ruleset": "chess'
    ),
    r"campaign.jsonl .*\(gm_id\)": changed("campaign.jsonl", b"{", b'{"gm_id": 1, '),
    r"campaign.jsonl .*\(former_options\)": changed(
        "campaign.jsonl", b'"former_options": {', b'"former_options": {"chess": 1, '
    ),
    r"seat.jsonl .*\(name\)": changed("seat.jsonl", b"Ada", b"A" * 41),
    r"note.jsonl .*\(text\)": changed("note.jsonl", b"Ask", rb"\u0000"),
    "note.jsonl .*surrogate": changed("note.jsonl", b"Ask", rb"\ud800"),
    "entry.jsonl .*account": changed("entry.jsonl", b"characters.cliche", b"campaigns.account"),
    "entry.jsonl .*join_token": changed(
        "entry.jsonl", b'1, "session_id", n', b'1, "join_token", n'
    ),
    "rows of cliche.jsonl contradict": changed("cliche.jsonl", b'"rating": 4', b'"rating": 0'),
    "log does not end": changed("campaign.jsonl", b'"last_seq": ', b'"last_seq": 1'),
}


def test_a_damaged_or_newer_archive_is_refused_whole_with_the_reason(game):
    files, before = unpacked(exported(live_in(game).gm)), everything_stored()
    for reason, spoil in SPOILED.items():
        assert re.search(reason, send(game, spoil(files))[-1].get("message", "")), reason
        assert everything_stored() == before


def test_the_limit_is_on_what_an_archive_unpacks_to(game, monkeypatch):
    archive = packed(unpacked(exported(game.gm)) | {"padding": bytes(2**21)})
    monkeypatch.setattr(contents, "MAX_UNPACKED", 2**20)
    assert len(archive) < 2**16
    assert "limit of 1 MB unpacked" in send(game, archive)[-1]["message"]
    monkeypatch.setattr(contents, "MAX_UNPACKED", 1000)
    assert game.gm.get("export_campaign").status_code == 422


def test_no_flipped_byte_gets_a_different_campaign_in(game):
    archive = exported(game.gm)

    @settings(max_examples=60, suppress_health_check=list(HealthCheck))
    @given(st.integers(0, len(archive) - 1), st.integers(1, 255))
    def flip(place, bits):
        (spoiled := bytearray(archive))[place] ^= bits
        try:
            list(work := ArchiveImport(BytesIO(spoiled), game.account))
        except Refusal:
            return
        Campaign.objects.filter(pk=work.campaign.pk).update(name=game.campaign.name)
        copy = Person(as_gm(work.campaign))
        copy.client = game.gm.client
        assert exported(copy) == archive

    flip()


def test_version_1_opens_whole(game):
    """Written from SQLite, so on PostgreSQL this is also the trip between the two."""
    archive = VERSION_1.read_bytes()
    copy = imported(game, archive)
    assert as_version_1(exported(copy)) == as_version_1(archive)
    assert "Hiccups." in (log := copy.reads("log")) and "cannot be shown" not in log


def test_the_commands_carry_a_campaign_to_sqlite_and_back(server, tmp_path):
    """From whichever database the tests are using, and while it is being served."""
    elsewhere = Server(tmp_path / "elsewhere")
    elsewhere.environment.pop("DATABASE_URL", None)

    def run(where, *words):
        command = [sys.executable, "-m", "highdie", *words, "--data-dir", where.data_dir]
        done = subprocess.run(command, env=where.environment, capture_output=True, text=True)
        return done.returncode, done.stdout + done.stderr

    there, back = tmp_path / "there.highdie", tmp_path / "back.highdie"
    assert run(server, "import", VERSION_1) == (0, "Imported “Tales of the Fen” as campaign 4.\n")
    assert run(server, "export", "tales of the fen", there)[0] == 0
    assert run(elsewhere, "import", there)[0] == run(elsewhere, "export", "1", back)[0] == 0
    assert as_version_1(back.read_bytes()) == as_version_1(VERSION_1.read_bytes())
    for words, reason in [
        (["export", "4", there], "add --force"),
        (["export", "Fen", back], "4: Tales of the Fen"),
        (["import", __file__], "not a Highdie campaign archive"),
    ]:
        status, said = run(server, *words)
        assert (status, said.count("\n")) == (1, 1) and reason in said


@pytest.mark.parametrize("model", contents.MODELS, ids=contents.name_of)
def test_the_manual_names_every_column(model):
    manual = Path(__file__).parents[2].joinpath("docs/formats.md").read_text()
    [row] = re.findall(rf"^\| `{contents.rows_file(model)}` .*", manual, re.MULTILINE)
    assert set(re.findall(r"`(\w+)`", row.split("|")[2])) == contents.columns(model).keys() - {"id"}
