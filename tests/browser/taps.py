"""Tapping as people do, and counting the taps as the page feels them."""

from contextlib import contextmanager

from tests.browser.evening import TAP_PAUSE

# Presses and not clicks, of which a label makes two. The storage outlives a change of page.
COUNTER = """addEventListener("pointerdown", (event) => {
  if (event.isTrusted) sessionStorage.taps = Number(sessionStorage.taps ?? 0) + 1;
}, true)"""


def counting(page):
    page.add_init_script(COUNTER)
    page.evaluate(COUNTER)
    return page


@contextmanager
def taps(page, budget):
    """What is done inside takes exactly that many taps, so a broken counter cannot pass."""
    count = "Number(sessionStorage.taps ?? 0)"
    before = page.evaluate(count)
    yield
    assert page.evaluate(count) - before == budget


def afresh(button):
    """A tap that cannot be taken for the tail of the one before."""
    button.page.wait_for_timeout(TAP_PAUSE)
    button.click()


def type_in_the_box(gm, line):
    with taps(gm, 0):
        gm.keyboard.press("Alt+a")
        gm.keyboard.type(line)
        gm.keyboard.press("Enter")


def write(within, label, words):
    """Into a field that saves itself when it is left."""
    field = within.get_by_label(label, exact=True).locator("visible=true")
    field.fill(words)
    with field.page.expect_response(lambda reply: reply.request.method == "POST" and reply.ok):
        field.blur()
