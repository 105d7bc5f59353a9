from playwright.sync_api import expect

from tests.browser.evening import TAP_PAUSE, add, aim_at, dig_for, entries, press, roll_button
from tests.browser.taps import afresh


def type_the_sum(page, total):
    page.get_by_label("What do the dice add up to?").fill(str(total))
    page.wait_for_timeout(TAP_PAUSE)
    page.keyboard.press("Enter")


def test_a_target_number_and_a_team_fight_with_real_dice(demo):
    gm, tv, host = demo.gm(), demo.projector(), demo.gm_by_http
    host.do("settings/edit/", field="ruleset", value="risus", was="darkworm")
    ada, ben = demo.player(), demo.player("Ben", "Sir Dumpling")
    for field in ("heroes_real", "foes_real"):
        host.do("settings/edit/", field=field, value="True", was="False")

    aim_at(gm, "Other")
    gm.keyboard.type("12")
    expect(gm.locator("#in-hand")).to_contain_text("Target Number 12")
    press(gm, "Ask Tansy Quill")
    expect(ada.get_by_role("alert").first).to_contain_text("against Target Number 12")
    roll_button(ada).click()
    type_the_sum(ada, 25)
    expect(ada.get_by_text("Those dice make from 4 to 24.")).to_be_visible()
    type_the_sum(ada, 12)
    expect(tv.get_by_role("main")).to_contain_text("12 meets Target Number 12.")

    add(gm, "Ogre (5)")
    press(gm, "Ask the party")
    expect(ben.locator("#in-hand")).to_contain_text("only sixes count")
    for phone in (ada, ben):
        afresh(roll_button(phone))
    type_the_sum(ada, 10)
    expect(gm.get_by_role("heading", name="Ogre: What do the dice")).to_be_visible()
    type_the_sum(gm, 20)
    afresh(ben.get_by_role("button", name="Volunteer"))
    expect(tv.get_by_role("main")).to_contain_text("Sir Dumpling volunteered for double")
    expect(roll_button(ada)).to_have_text("Roll 8 real dice")
    dig_for(ada, "Disband")
    expect(entries(gm).last).to_contain_text("A team disbands")
