import re

from playwright.sync_api import expect

from tests.browser.evening import entries, live, press, visit


def add_rule(gm, title):
    gm.get_by_text("Add a rule").click()
    gm.locator("#offers").get_by_role("button", name=title).click()
    return gm.locator("#change-top")


def test_a_house_rule_is_made_weighed_saved_and_sent_to_another_campaign(demo):
    gm, phone = visit(demo.gm(), "Rules"), visit(demo.player(), "Rules")
    press(gm, "Change: Reading a roll")
    gm.get_by_label("Sum", exact=True).check()
    chart = gm.get_by_role("table", name="Chance to win a fight")
    five_against_four = chart.get_by_role("row").nth(5).get_by_role("cell").nth(3)
    expect(five_against_four.locator("b")).to_have_text("88%")
    expect(phone.locator("#score")).not_to_contain_text("Add your dice up")
    press(gm, "Save")
    expect(phone.locator("#score")).to_contain_text("Add your dice up")
    expect(entries(phone).last).to_contain_text("“Sum” in place of “Highest die”")

    add_rule(gm, "Counters").get_by_label("Name").fill("Corruption")
    press(gm, "Save")
    expect(gm.locator("#counters")).to_be_in_viewport()
    form = add_rule(gm, "A marked die")
    form.get_by_label("Name").fill("The black die")
    form.get_by_label("What its faces mean").fill("1-5. Nothing\n6. It whispers")
    form.get_by_label("Corruption", exact=True).check()
    expect(form).to_contain_text("leaves the odds of a plain duel alone")
    press(gm, "Save")
    expect(phone.locator("#marked-die")).to_contain_text("A 6 adds 1 to Corruption.")

    with gm.expect_download() as download:
        gm.get_by_role("link", name="Download").click()
    gm.goto(gm.url.partition("/gm/")[0])
    gm.get_by_label("Campaign name").fill("A friend’s")
    with gm.expect_navigation():
        press(gm, "Create campaign")
    press(visit(live(gm), "Rules"), "Bring in rules")
    gm.get_by_label("Or paste here").fill('reading = "lowest"')
    expect(gm.locator(".problem")).to_contain_text('The choices are "highest-die"')
    expect(gm.get_by_role("button", name="Save")).to_be_disabled()
    gm.get_by_label("Open a file").set_input_files(download.value.path())
    expect(gm.locator(".changes")).to_contain_text("A new counter: Corruption.")
    gm.get_by_label("Or paste here").fill("pumps = true\n" + download.value.path().read_text())
    press(gm, "Save")
    expect(gm.locator("#marked-die")).to_contain_text("It whispers")
    expect(gm.locator("#pumps")).to_be_visible()


def test_typing_outlasts_another_gms_change_and_overwrites_it_only_on_purpose(demo):
    mine = visit(demo.gm(), "Rules")
    theirs = mine.context.new_page()
    theirs.goto(mine.url)
    live(theirs)
    for gm, text in ((mine, "No phones"), (theirs, "Bring cake")):
        add_rule(gm, "Table rules").get_by_role("textbox").fill(text)
    expect(mine.get_by_role("button", name="Save", exact=True)).to_be_enabled()
    expect(theirs.get_by_role("button", name="Save", exact=True)).to_be_enabled()
    # Their change asks for a new preview of mine, which is held back until after the refusal.
    mine.evaluate("""() => {
        const later = window.setTimeout;
        window.setTimeout = (run, ms, ...more) => later(run, ms === 200 ? 1500 : ms, ...more);
    }""")
    press(theirs, "Save")
    expect(mine.locator("#table-rules")).to_contain_text("Bring cake")
    expect(mine.locator("#change-top").get_by_role("textbox")).to_have_value("No phones")
    press(mine, "Save")
    expect(mine.locator(".problem")).to_contain_text("table rules: “Bring cake”")
    mine.wait_for_timeout(2000)
    press(mine, "Save mine anyway")
    expect(theirs.locator("#table-rules")).to_contain_text("No phones")
    expect(mine.locator("#change-top")).to_have_count(0)


def test_rules_are_copied_from_another_campaign_and_taken_apart_again(demo):
    gm = visit(demo.gm(), "Rules")
    press(gm, "Bring in rules")
    gm.get_by_label("Copy from another campaign").select_option(index=1)
    text = gm.get_by_label("Or paste here")
    expect(text).to_have_value(re.compile('^base = "(warhammer|risus)"'))
    text.fill(text.input_value().partition("\n")[0] + '\ncap = 5\n[[counters]]\nname = "Doom"')
    press(gm, "Save")
    press(gm, "Change: Doom")
    gm.get_by_label("Name").fill("Gloom")
    press(gm, "Put away")
    expect(entries(gm).last).to_contain_text("The counter Doom is put away.")
    expect(gm.locator("#counters")).to_have_count(0)
    expect(gm.locator("#notice")).to_be_empty()
    press(gm, "Put back: Most dice in a new Cliché")
    expect(gm.get_by_role("heading", level=1)).to_have_text(re.compile("(Warhammer|Risus)$"))
