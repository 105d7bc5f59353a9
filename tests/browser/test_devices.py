from playwright.sync_api import expect

from tests.browser.evening import LAPTOP, PHONE, live, press, roll_button, visit


def test_the_host_invites_a_gm_whose_link_a_preview_cannot_spend(demo):
    host = demo.host()
    host.get_by_role("link", name="Invite other game masters").click()
    host.get_by_label("A username for them").fill("Kit")
    press(host, "Invite")
    link = host.get_by_label("Send kit this link").input_value()
    demo.open(link, PHONE).wait_for_load_state("networkidle")
    kit = demo.open(link, LAPTOP)
    press(kit, "Sign in")
    expect(kit.get_by_label("New password")).to_be_visible()
    expect(kit.get_by_text("A Week of Mondays")).to_have_count(0)


def test_the_link_that_the_server_opens_needs_no_tap(demo):
    page = demo.open(demo.link("Game master") + "#now", LAPTOP)
    expect(page.get_by_role("heading", name="Your campaigns")).to_be_visible()


def test_a_player_becomes_co_gm_and_then_changes_phone(demo):
    gm, ada = visit(demo.gm(), "Invite"), demo.player()
    with ada.expect_navigation():
        press(gm, "Make co-GM: Ada")
    expect(visit(ada, "GM’s view").get_by_label("Type anything")).to_be_visible()
    phone = demo.open(demo.link("Players"), PHONE)
    press(phone, "Ada")
    number = phone.locator(".code").inner_text()
    expect(gm.get_by_text(f"which shows {number}")).to_be_visible()
    press(gm, "Move the seat")
    expect(roll_button(live(phone))).to_have_text("Roll 4 dice")
    expect(ada.get_by_text("This is for the game master")).to_be_visible()
