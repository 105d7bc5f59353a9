"""The builder and the sheet, with what Classic Risus and the GM's counters add to them."""

import json

from playwright.sync_api import expect

from tests.browser.evening import entries, press, visit

EVERYTHING = {
    "pumps": True,
    "dice": "funky",
    "hooks_and_tales": True,
    "sidekicks": True,
    "lucky_shots": True,
    "counters": [{"key": "ammo", "name": "Ammunition", "start": 4, "maximum": 6}],
}


def builder(demo, base, house_rules):
    demo.server.sql(
        f"UPDATE campaigns_campaign SET ruleset = '{base}', "
        f"house_rules = '{json.dumps(house_rules)}'"
    )
    phone = visit(demo.player(), "Heroes")
    phone.get_by_role("link", name="Make a hero").click()
    expect(phone.locator("output")).to_contain_text("left")
    phone.get_by_label("Hero’s name").fill("Bree")
    return phone


def test_a_funky_hero_is_built_to_the_point_and_edited(demo):
    phone = builder(demo, "risus", EVERYTHING)
    left, cliches = phone.locator("output"), phone.get_by_label("Cliché", exact=True)
    expect(left).to_have_text("Points left: 60")
    cliches.nth(0).fill("Giant (3d10)")
    cliches.nth(1).fill("Witch [3]")
    cliches.nth(1).blur()
    expect(cliches.nth(0)).to_have_value("Giant")
    expect(phone.get_by_label("Double-pump").nth(1)).to_be_checked()
    expect(left).to_have_text("Too many by 6")
    phone.get_by_label("Hook").fill("Fears frogs")
    expect(left).to_have_text("Points left: 0")
    with phone.expect_navigation():
        press(phone, "Create hero")

    visit(phone, "Heroes").get_by_role("link", name="Bree").click()
    expect(phone.get_by_label("Hook")).to_have_value("Fears frogs")
    phone.get_by_label("Die", exact=True).first.select_option("d8")
    expect(phone.get_by_text("6 points are still unspent")).to_be_visible()
    phone.get_by_label("Double-pump").first.select_option("Yes")
    expect(phone.get_by_text("That makes 84 points, and you have 66")).to_be_visible()
    press(phone, "Cancel")
    expect(phone.get_by_label("Double-pump").first).to_have_value("False")
    press(phone, "Ammunition: fewer")
    expect(entries(phone).last).to_contain_text("Count: from 4 to 3")
    expect(phone.get_by_role("img", name="3 of 6", exact=True)).to_be_visible()


def test_the_builder_warns_of_dice_that_the_rules_do_not_play(demo):
    phone = builder(demo, "darkworm", {})
    phone.get_by_label("Cliché", exact=True).first.fill("Giant [3d10]")
    phone.get_by_label("Hero’s name").focus()
    expect(phone.locator("output")).to_have_text("Dice left: 7")
    expect(phone.locator("#unplayed")).to_contain_text("until Funky Dice are switched on")
    expect(phone.locator("#unplayed")).to_contain_text("until pumps are switched on")
    expect(phone.get_by_label("Cliché", exact=True).first).to_have_value("Giant [3d10]")
