import re

from playwright.sync_api import expect

from tests.browser.evening import PHONE, add, entries, live, press, roll_button, rolls, visit


def join(demo, gm):
    link = visit(gm, "Invite").get_by_role("link", name="/join/").inner_text()
    tv = demo.open(gm.get_by_role("link", name="/projector/").inner_text(), (1280, 720))
    phone = demo.open(link, PHONE)
    phone.get_by_label("Your name").fill("Ada")
    press(phone, "Join")
    visit(gm, "Play")
    return live(tv), phone


def test_rolling_up_a_hero_on_the_projector_then_cheating_death_and_dying(demo):
    gm = demo.gm("Tallow and Lies")
    tv, phone = join(demo, gm)
    phone.get_by_role("link", name="Make a hero").click()
    press(phone, "Roll: Race")
    expect(tv.get_by_role("heading", level=1)).to_contain_text("Race: ")
    phone.get_by_label("Choose: Class").select_option("Rogue")
    expect(tv.get_by_text("Ada chose.").first).to_be_visible()
    phone.get_by_label("Name", exact=True).fill("Wat")
    press(phone, "Roll mature")
    expect(tv.get_by_role("heading", level=1)).to_contain_text("Age: ")
    press(phone, "Roll the rest and play")
    expect(roll_button(phone)).to_have_text("Roll 4 dice")

    visit(gm, "Characters").get_by_role("link", name="Wat").click()
    press(gm, "They face death")
    expect(tv.get_by_text("Will Wat spend a Fate Point?")).to_be_visible()
    press(phone, "Spend a Fate Point")
    expect(tv.get_by_role("heading", level=1)).to_have_text("Wat cheats death")
    gm.wait_for_timeout(700)
    press(gm, "They face death")
    press(phone, "Let fate take its course")
    press(visit(gm, "Play"), "Confirm death")
    press(phone, "Roll one for me")
    expect(roll_button(phone)).to_have_text("Roll 4 dice")


def test_casting_a_spell_and_rolling_on_a_table(demo):
    gm = demo.gm("Tallow and Lies")
    tv, phone = join(demo, gm)
    press(phone, "Play Ilse Kandelaar")
    add(gm, "Frightened Dog (3)")
    phone.get_by_label("Cast a spell").check()
    expect(roll_button(phone)).to_have_text("Roll 6 dice")
    phone.get_by_label("What does the spell do?").fill("Warm its blood")
    phone.get_by_label("Sway a being").check()
    phone.get_by_role("radio", name="2 dice", exact=True).check()
    expect(phone.get_by_text("Mishap 31%")).to_be_visible()
    roll_button(phone).click()
    expect(tv.get_by_role("heading", level=1)).to_have_text(re.compile("spell (worked|fizzled)"))
    expect(rolls(tv).last).to_contain_text("Warm its blood")
    press(visit(gm, "Tables"), "Roll on In the lanes after dark")
    expect(entries(tv).last).to_contain_text("In the lanes after dark")
