from playwright.sync_api import expect

from tests.browser.evening import live, press, roll_button


def test_a_long_handout_turns_its_pages_and_steps_aside_for_a_roll(demo):
    gm, tv, player = demo.gm(), demo.projector(), demo.player()
    tv.clock.install()
    gm.goto("/".join(gm.url.split("/")[:5]) + "/notes/")
    live(gm).get_by_label("Title of a new note").fill("The Letter")
    with gm.expect_navigation():
        gm.keyboard.press("Enter")
    text = live(gm).get_by_label("Text", exact=True)
    text.fill("Come alone, and bring the key.\n\n" * 15 + "Trust [[tans")
    press(gm, "Tansy Quill")
    press(gm, "Done")
    expect(text).to_be_hidden()
    expect(gm.get_by_role("article").get_by_role("link", name="Tansy Quill")).to_be_visible()

    press(gm, "Share and project The Letter")
    handout = tv.get_by_role("region", name="Handout")
    expect(handout).to_contain_text("1 / 2")
    expect(handout.get_by_text("Trust Tansy Quill")).not_to_be_in_viewport()
    tv.clock.fast_forward(18_000)
    expect(handout.get_by_text("Trust Tansy Quill")).to_be_in_viewport()

    roll_button(player).click()
    expect(tv.locator("#stage .roll")).to_be_visible()
    expect(handout).to_be_hidden()
    tv.clock.fast_forward(10_000)
    expect(handout).to_be_visible()
    press(gm, "Take down The Letter")
    expect(tv.locator("#stage .roll")).to_be_visible()
