from playwright.sync_api import expect

from tests.browser.evening import TAP_PAUSE, TV, live, press, roll_button, rolls

COUNTING = """
window.knocks = window.locks = 0;
const start = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function (when) { knocks += 1; start.call(this, when); };
navigator.wakeLock = { request: async () => (locks += 1) };
"""


def test_the_projector_fills_the_screen_rattles_if_asked_and_stays_awake(demo):
    (tv := demo.page(TV)).add_init_script(COUNTING)
    tv.goto(demo.link("Projector"))
    ada = demo.player()
    roll_button(ada).click()
    expect(rolls(live(tv))).to_have_count(1)
    assert tv.evaluate("[knocks, locks]") == [0, 1]
    tv.mouse.move(10, 10)
    press(tv, "Full screen")
    expect(tv.get_by_role("button", name="Full screen", pressed=True)).to_be_visible()
    assert tv.evaluate("document.fullscreenElement === document.documentElement")
    press(tv, "Dice sounds")
    ada.wait_for_timeout(TAP_PAUSE)
    tv.evaluate("knocks = 0")
    roll_button(ada).click()
    expect(rolls(tv)).to_have_count(2)
    assert tv.evaluate("knocks") > 0
