"""A parent, two children who share a tablet, a TV and real dice, from an empty server."""

import re
from types import SimpleNamespace

import pypdfium2
import pytest
from PIL import Image, ImageDraw
from playwright.sync_api import expect

from tests.browser.evening import (
    TV,
    aim_at,
    dig_for,
    entries,
    live,
    press,
    roll_button,
    rolls,
    say,
    target,
    visit,
)
from tests.browser.taps import afresh, counting, taps, type_in_the_box, write
from tests.dungeons.files import saved
from tests.loaded_dice import LoadedDice

TABLET, TABLET_ON_ITS_SIDE = (768, 1024), (1180, 820)
# Left, top, right and bottom, as parts of the page.
PANTRY, THRONE = (0.1, 0.2, 0.4, 0.8), (0.6, 0.2, 0.9, 0.8)
ROOM_NOTE, HERO_NOTE = "The king is only lonely", "Heir to the odd socks"


@pytest.mark.both_databases
def test_the_family_evening(evening, tmp_path):
    group = SimpleNamespace(evening=evening)
    group.dice = LoadedDice(tmp_path / "faces").start(evening.server)
    start_a_family_campaign(group)
    photograph_and_key_a_dungeon(group)
    make_a_ready_hero(group)
    pair_the_tv(group)
    take_the_ready_hero_and_roll(group)
    rename_the_ready_hero(group)
    build_a_hero_with_a_dragon(group)
    reveal_a_room(group)
    check_with_real_dice(group)
    fight_the_room(group)
    undo_a_round(group)
    reroll(group)
    fight_as_a_team(group)
    drop_to_no_dice(group)
    hammer_a_lucky_shot(group)
    recover(group)
    befriend_the_boss(group)
    give_a_wand(group)
    sleep_through_dinner(group)
    end_the_adventure(group)
    print_the_cards(group)
    hand_over_the_parents_tablet(group)
    remove_nothing_for_good(group)


def headline(group):
    return group.tv.get_by_role("heading", level=1)


def play_as(group, hero):
    group.kids.locator("#who").get_by_role("link", name=hero).click()
    expect(group.kids.get_by_role("heading", name=hero)).to_be_visible()
    return live(group.kids)


def start_a_family_campaign(group):
    gm = group.gm = counting(group.evening.host(TABLET_ON_ITS_SIDE, has_touch=True))
    gm.get_by_label("Campaign name").fill("Under the Stairs")
    press(gm, "Create campaign")
    visit(gm, "Settings")
    with gm.expect_response("**/edit/"):
        gm.get_by_role("radiogroup", name="Family table").get_by_label("On", exact=True).check()


def photograph():
    page = Image.new("RGB", (1200, 800), "ivory")
    pen = ImageDraw.Draw(page)
    for left, top, right, bottom in (PANTRY, THRONE, (0.4, 0.45, 0.6, 0.55)):
        pen.rectangle((left * 1200, top * 800, right * 1200, bottom * 800), None, "navy", 6)
    return {"name": "cellar.jpg", "mimeType": "image/jpeg", "buffer": saved(page, "JPEG").read()}


def outline(gm, room, key):
    gm.get_by_role("radiogroup", name="Tool").get_by_label("Room", exact=True).check()
    # Found and measured in one go, as each save draws the map afresh.
    box = gm.evaluate("document.querySelector('#canvas image').getBoundingClientRect().toJSON()")
    left, top, right, bottom = room
    gm.mouse.move(box["x"] + left * box["width"], box["y"] + top * box["height"])
    gm.mouse.down()
    gm.mouse.move(box["x"] + right * box["width"], box["y"] + bottom * box["height"])
    gm.mouse.up()
    expect(gm.locator("#key details[open] summary")).to_contain_text(f"{key}. ")
    return gm.locator("#key details[open]")


def photograph_and_key_a_dungeon(group):
    gm = visit(group.gm, "Dungeons")
    with gm.expect_navigation():
        gm.get_by_role("link", name="Open a PDF").click()
    live(gm).get_by_label("Open a file").set_input_files(photograph())
    press(gm, "Make dungeon")
    expect(gm.locator("#canvas image")).to_be_visible()
    live(gm)
    for key, (room, name, more) in enumerate(
        [
            (PANTRY, "Sneezing Pantry (4)", {"What players are told": "Pepper everywhere."}),
            (THRONE, "Throne of Socks (2)", {"GM notes": ROOM_NOTE, "Loot": "Wand +1"}),
        ],
        start=1,
    ):
        card = outline(gm, room, key)
        card.get_by_role("textbox", name="Room", exact=True).fill(name)
        for label, words in more.items():
            write(card, label, words)
        expect(card.locator("summary")).to_have_text(f"{key}. {name}")


def begin_a_hero(page, name, *cliches):
    page.get_by_role("link", name="Make a hero", exact=True).click()
    expect(page.get_by_text("Dice left: 10")).to_be_visible()
    page.get_by_label("Hero’s name").fill(name)
    for place, cliche in enumerate(cliches):
        page.get_by_label("Cliché", exact=True).nth(place).fill(cliche)


def make_a_ready_hero(group):
    gm = visit(group.gm, "Characters")
    begin_a_hero(gm, "Sir Pudding", "Small Knight (4)", "Picnic Expert (4)", "Juggler (1)")
    press(gm, "Rerolls: more")
    with gm.expect_navigation():
        press(gm, "Create hero")
    write(live(gm), "GM notes", HERO_NOTE)


def pair_the_tv(group):
    gm = visit(group.gm, "Invite")
    press(gm, "Pair a TV")
    tv = group.tv = group.evening.open(gm.locator("#pairing strong").inner_text(), TV)
    expect(tv.get_by_label("The six digits")).to_be_focused()
    tv.keyboard.type(gm.locator("#pairing .code").inner_text())
    tv.keyboard.press("Enter")
    expect(headline(group)).to_have_text("Under the Stairs")
    live(tv)


def take_the_ready_hero_and_roll(group):
    link = group.gm.get_by_role("link", name="/join/").inner_text()
    visit(group.gm, "Play")
    kids = group.kids = counting(group.evening.open(link, TABLET, has_touch=True))
    with taps(kids, 3), group.dice("2 2 1 1"):
        expect(kids.get_by_label("Your name")).to_be_focused()
        kids.keyboard.type("Mia and Theo")
        press(kids, "Join")
        press(kids, "Play Sir Pudding")
        expect(roll_button(kids)).to_be_visible()
        roll_button(live(kids)).click()
        expect(headline(group)).to_have_text("Sir Pudding did not quite manage it")


def rename_the_ready_hero(group):
    write(visit(group.kids, "Sheet"), "Name", "Lady Thunder")
    expect(group.tv.locator("#party")).to_contain_text("Lady Thunder")


def build_a_hero_with_a_dragon(group):
    kids = visit(group.kids, "Heroes")
    begin_a_hero(kids, "Wren", "Dragon Rider (4)", "Tree Climber (2)")
    press(kids, "Add a sidekick")
    kids.get_by_label("Sidekick’s name").fill("Ember")
    kids.get_by_label("Sidekick’s Cliché").fill("Baby Dragon")
    kids.locator("#sidekicks").get_by_label("3 dice").check()
    press(kids, "Lucky Shots: more")
    expect(kids.locator(".budget .cube:not(.lost)")).to_have_count(0)
    press(kids, "Create hero")
    expect(kids.locator("#who")).to_contain_text(re.compile("Lady Thunder.*Wren", re.DOTALL))
    expect(group.tv.locator("#party")).to_contain_text("Baby Dragon")
    live(kids)


def reveal_a_room(group):
    with group.tv.expect_response(re.compile("/picture/")) as picture:
        group.gm.get_by_role("button", name="1 Sneezing Pantry", exact=True).click()
    assert picture.value.ok
    for page in (group.tv, group.kids):
        expect(page.get_by_text("Pepper everywhere.")).to_be_visible()
        assert "Throne" not in page.content()
    expect(group.tv.locator("#big-map image")).to_be_visible()


def check_with_real_dice(group):
    kids = group.kids
    with taps(kids, 4):
        aim_at(kids, "Challenging")
        press(kids, "Real dice")
        expect(group.tv.locator("#pick-up .cube")).to_have_count(4)
        press(kids, "5")
        expect(headline(group)).to_have_text("Wren succeeded")


def fight_the_room(group):
    gm, kids = group.gm, group.kids
    aim_at(kids, "Sneezing Pantry")
    with group.dice("3 2 1 1"):
        afresh(kids.get_by_role("button", name="Real dice"))
        afresh(kids.get_by_role("button", name="6", exact=True))
        expect(headline(group)).to_have_text("Wren won")
    expect(rolls(kids).last).to_contain_text("Sneezing Pantry dropped to (3)")
    with taps(gm, 1):
        gm.get_by_role("button", name="Next round").click()
        expect(kids.get_by_text("Your roll!")).to_be_visible()
    with taps(kids, 1), group.dice("2 2 1 1", "5 1 1"):
        afresh(roll_button(kids))
        expect(headline(group)).to_have_text("Sneezing Pantry won")
    expect(roll_button(kids)).to_have_text("Roll 3 dice")


def undo_a_round(group):
    expect(rolls(group.gm).last).to_contain_text("Sneezing Pantry won")
    with taps(group.gm, 1):
        rolls(group.gm).last.get_by_role("button", name="Undo").click()
        expect(roll_button(group.kids)).to_have_text("Roll 4 dice")


def reroll(group):
    kids = play_as(group, "Lady Thunder")
    with taps(kids, 1), group.dice("3 2 1 1", "4 1 1"):
        roll_button(kids).click()
        expect(rolls(kids).last).to_contain_text("Small Knight dropped to (3)")
    with group.dice("6 5 1 1"):
        press(kids, "Reroll (3 left)")
        expect(headline(group)).to_have_text("Lady Thunder won")
    expect(roll_button(kids)).to_have_text("Roll 4 dice")


def fight_as_a_team(group):
    kids = group.kids
    dig_for(group.gm, "Ask whole sides")
    expect(kids.get_by_text("Your roll!")).to_be_visible()
    afresh(roll_button(kids))
    expect(group.tv.get_by_text("Waiting for Wren", exact=True)).to_be_visible()
    play_as(group, "Wren")
    with group.dice("3 2 1 1", "4 2 2 1", "6 3 1", "5 5"):
        roll_button(kids).click()
        expect(rolls(kids).last).to_contain_text("Sneezing Pantry dropped to (1)")
    expect(group.tv.locator("#stage .die")).to_have_count(13)
    expect(group.tv.locator("#stage")).to_contain_text("Baby Dragon")


def drop_to_no_dice(group):
    kids = play_as(group, "Lady Thunder")
    with taps(kids, 4), group.dice("2", "4"):
        aim_at(kids, "Sneezing Pantry")
        kids.get_by_role("radio", name="Juggler").check()
        roll_button(kids).click()
        expect(group.tv.locator("#stage")).to_contain_text("Lady Thunder is out for a rest.")


def hammer_a_lucky_shot(group):
    kids = play_as(group, "Wren")
    aim_at(kids, "Sneezing Pantry")
    kids.get_by_role("checkbox", name="Lucky Shot ×3").check()
    expect(roll_button(kids)).to_have_text("Roll 5 dice")
    before = rolls(kids).count()
    with taps(kids, 5), group.dice("2 2 1 1 6", "5"):
        roll_button(kids).click(click_count=5)
        expect(group.tv.locator("#stage")).to_contain_text("That settles the fight.")
        say(group.gm, "Hooray")
    expect(entries(kids).last).to_contain_text("Hooray")
    expect(rolls(kids)).to_have_count(before + 1)
    expect(kids.get_by_role("checkbox", name="Lucky Shot ×2")).not_to_be_checked()


def recover(group):
    kids = play_as(group, "Lady Thunder")
    dig_for(kids, "End fight")
    press(kids, "Recover dice")
    kids.get_by_label("What do you do?").fill("Juggle three jam tarts")
    press(kids, "Recover")
    expect(entries(group.tv).last).to_contain_text("Juggle three jam tarts")
    expect(kids.get_by_role("radio", name="Juggler 1")).to_be_attached()
    expect(group.tv.locator("#party .spent")).to_have_count(0)


def befriend_the_boss(group):
    gm, kids = group.gm, group.kids
    gm.get_by_role("button", name="2 Throne of Socks", exact=True).click()
    expect(gm.get_by_text(ROOM_NOTE)).to_be_visible()
    type_in_the_box(gm, "Sock King (3)")
    expect(target(kids, "Sock King")).to_be_checked()
    kids.get_by_role("radio", name="Picnic Expert").check()
    with group.dice("6 4 2 1", "3 3 1"):
        roll_button(kids).click()
        expect(rolls(gm).last).to_contain_text("Sock King dropped to (2)")
    say(gm, "He takes a sandwich, and is your friend")
    dig_for(gm, "End fight")
    expect(entries(group.tv).last).to_have_text("The fight is over")
    expect(group.tv.locator(".foes")).to_contain_text("Sock King")


def give_a_wand(group):
    expect(group.gm.get_by_text("Loot: Wand +1")).to_be_visible()
    dig_for(group.gm.locator("#room-menu"), "Lady Thunder")
    group.kids.get_by_role("checkbox", name="Wand +1").check()
    expect(roll_button(group.kids)).to_have_text("Roll 5 dice")


def set_asleep(page, asleep):
    page.context.set_offline(asleep)
    page.evaluate(
        """(hidden) => {
          Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
          document.dispatchEvent(new Event("visibilitychange"));
        }""",
        asleep,
    )


def sleep_through_dinner(group):
    kids = group.kids
    set_asleep(kids, True)
    for words in ("Dinner time", "Back to the cellar"):
        say(group.gm, words)
    expect(kids.get_by_text("Dinner time")).to_have_count(0)
    set_asleep(kids, False)
    expect(entries(live(kids)).last).to_contain_text("Back to the cellar")
    expect(kids.get_by_text("Dinner time")).to_have_count(1)
    aim_at(kids, "Regular")
    with group.dice("1 1 2 2 5"):
        roll_button(kids).click()
        expect(headline(group)).to_have_text("Lady Thunder succeeded")


def end_the_adventure(group):
    gm = group.gm
    dig_for(gm, "End the adventure")
    dialog = gm.get_by_role("dialog")
    expect(dialog.get_by_label("Dragon Rider (4)")).to_be_checked()
    expect(dialog.get_by_label("Tree Climber (2)")).not_to_be_checked()
    with group.dice("2 4 1 1", "1 1 3 5", "3", "6 6 2 1", "1 3 2"):
        press(dialog, "Roll for advancement")
        expect(group.kids.get_by_role("radio", name="Small Knight 5")).to_be_attached()


def print_the_cards(group):
    gm = visit(group.gm, "Characters")
    with gm.expect_navigation():
        gm.get_by_role("link", name="Print cards").click()
    [sheet] = pypdfium2.PdfDocument(gm.pdf(format="A4"))
    text = " ".join(sheet.get_textpage().get_text_range().split())
    for words in ("Lady Thunder", "Wren", "Baby Dragon", "Wand"):
        assert words in text
    assert HERO_NOTE not in text
    gm.go_back()


def hand_over_the_parents_tablet(group):
    tablet = visit(group.gm, "Invite")
    group.gm_home = tablet.url.removesuffix("invite/")
    tablet.get_by_label("Choose a PIN").fill("2468")
    press(tablet, "Lock and hand over")
    expect(tablet.get_by_role("heading", name="Who will you be?")).to_be_visible()
    seen = [visit(tablet, tab).content() for tab in ("Map", "Notes", "Log", "Home", "Heroes")]
    tablet.get_by_role("link", name="Lady Thunder").click()
    expect(tablet.get_by_text("Played by Mia and Theo.")).to_be_visible()
    expect(tablet.get_by_role("button", name="Remove")).to_have_count(0)
    seen.append(tablet.content())
    tablet.goto(group.gm_home)
    seen += [tablet.content(), visit(group.kids, "Sheet").content(), group.tv.content()]
    assert not [note for note in (ROOM_NOTE, HERO_NOTE) if note in "".join(seen)]


def remove_nothing_for_good(group):
    gm, kids = group.gm, visit(group.kids, "Play")
    visit(play_as(group, "Wren"), "Sheet")
    expect(kids.get_by_role("button", name="Remove from the campaign")).to_have_count(0)
    press(kids.locator(".sidekick"), "Remove")
    expect(group.tv.locator("#party")).not_to_contain_text("Baby Dragon")
    gm.get_by_role("link", name="Unlock").click()
    gm.get_by_label("The PIN").fill("2468")
    press(gm, "Unlock")
    press(entries(live(gm)).last, "Undo")
    expect(entries(group.tv).nth(-2)).to_contain_text("undone")
    expect(group.tv.locator("#party")).to_contain_text("Baby Dragon")
