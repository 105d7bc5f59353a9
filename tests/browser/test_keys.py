import re

from playwright.sync_api import expect

from tests.browser.evening import TAP_PAUSE, entries, roll_button, rolls, target


def tab_to(page, control):
    for _ in range(60):
        if control.evaluate("control => control === document.activeElement"):
            return
        page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {control}")


def test_a_round_by_keyboard_alone(demo):
    gm, ada = demo.gm(), demo.player()
    gm.keyboard.press("Alt+a")
    gm.keyboard.type("Ogre (6)\n")
    expect(ada.locator("#in-hand")).to_contain_text("against Ogre")
    tab_to(ada, ada.locator("#hand [name=cliche]:checked"))
    ada.keyboard.press("ArrowDown")
    expect(roll_button(ada)).to_have_text("Roll 3 dice")
    tab_to(ada, roll_button(ada))
    ada.keyboard.press("Enter")
    expect(gm.get_by_role("button", name="Next round")).to_be_visible()
    gm.keyboard.press("Alt+n")
    expect(ada.locator("#calls.wanted")).to_be_visible()
    expect(roll_button(ada)).to_be_focused()
    ada.wait_for_timeout(TAP_PAUSE)
    ada.keyboard.press("Enter")
    expect(rolls(gm)).to_have_count(2)
    for left in (1, 0):
        gm.keyboard.press("Alt+u")
        expect(rolls(gm)).to_have_count(left)


def test_the_gm_picks_bends_and_rolls_in_four_keys_and_can_list_them(demo):
    gm, _ada, _ben = demo.gm(), demo.player(), demo.server.player("Ben", "Sir Dumpling")
    demo.gm_by_http.do("add/", text="3 x Rat (2)")
    expect(target(gm, "Rat 3")).to_be_attached()
    for keys in ("Alt+2", "Alt+Shift+Digit3"):
        gm.keyboard.press(keys)
    expect(gm.locator("#in-hand")).to_contain_text("Sir Dumpling, against Rat 3")
    for keys in ("Alt+ArrowUp", "Alt+r"):
        gm.keyboard.press(keys)
    expect(rolls(gm)).to_contain_text(re.compile("Rat 3.*Sir Dumpling: 1 extra die", re.DOTALL))
    gm.keyboard.press("?")
    expect(gm.get_by_role("dialog", name="Shortcuts")).to_contain_text("Next round")


def test_a_screen_reader_hears_each_result_once(demo):
    ada = demo.player()
    for page in (pages := [ada, demo.gm(), demo.projector()]):
        page.evaluate("""() => {
          window.heard = [];
          const LIVE = "[role=log], [role=status], [role=alert], [aria-live]";
          new MutationObserver((changes) => changes.forEach((change) => {
            const place = change.target.closest ? change.target : change.target.parentElement;
            const news = change.type === "childList" ? [...change.addedNodes] : [change.target];
            if (place?.closest(LIVE)) heard.push(...news.map((node) => node.textContent));
          })).observe(document.body, { subtree: true, childList: true, characterData: true });
        }""")
    roll_button(ada).click()
    result = rolls(ada).locator(".what").inner_text()
    expect(ada.locator("#result")).to_be_visible()
    pages[1].get_by_role("log").get_by_role("button", name="Undo").first.wait_for()
    for page in pages:
        expect(entries(page).last).to_contain_text(result)
        assert sum(result in words for words in page.evaluate("heard")) == 1
