"""Writing an adventure of scenes, and running it."""

from playwright.sync_api import expect

from tests.browser.evening import entries, live, press, visit
from tests.dungeons.files import picture_file


def test_scenes_are_written_ordered_and_played(demo):
    gm, projector = visit(demo.gm(), "Dungeons"), demo.projector()
    with gm.expect_navigation():
        press(gm, "Start with a scene")
    expect(live(gm).locator("#canvas")).to_be_hidden()
    press(gm, "Add a scene")
    scene = gm.locator("#key details[open]")
    scene.get_by_label("GM notes").fill("Behind the crates wait 3 Goblins (2).")
    scene.get_by_label("GM notes").blur()
    expect(scene.locator("[name=was][value^=Behind]")).to_be_attached()
    picture = {"name": "hold.png", "mimeType": "image/png", "buffer": picture_file().read()}
    scene.get_by_label("Add a picture").set_input_files(picture)
    expect(scene.get_by_role("img")).to_be_visible()
    gm.get_by_role("button", name="Remove this adventure").scroll_into_view_if_needed()
    expect(gm.get_by_role("button", name="Generate a map")).to_be_in_viewport()
    gm.get_by_role("button", name="Earlier", exact=True).last.click()
    expect(gm.locator("#key strong")).to_have_text(["1. Scene 2", "2. Scene 1"])
    with gm.expect_navigation():
        press(gm, "Play it tonight")
    live(gm).get_by_role("button", name="Scene 2").click()
    expect(projector.locator("#big-picture img")).to_have_js_property("naturalWidth", 400)
    press(gm, "Add 3 Goblins (2)")
    expect(entries(projector).last).to_contain_text("Three Goblins (2) appear")


def test_stairs_are_joined_up_and_taken_to_a_generated_map(demo):
    gm = demo.gm()
    for key in ("The Crypt\n1. Landing\n2. Ossuary (3)", "The Attic\n1. Rafters"):
        made = demo.gm_by_http.do("dungeons/make/", rooms=key).json()["goto"]
    gm.goto(gm.url.replace(demo.gm_by_http.home, made))
    press(live(gm), "Generate a map")
    expect(gm.locator("#canvas [data-room]")).to_be_in_viewport()
    gm.get_by_text("1. Rafters").click()
    press(gm, "Stairs to another dungeon…")
    gm.get_by_label("Lead to").select_option(label="The Tower That Lost Tuesday")
    expect(gm.get_by_label("Arriving at")).to_contain_text("Doorstep")
    gm.get_by_label("Lead to").select_option(label="The Crypt")
    gm.get_by_label("Arriving at").select_option(label="2. Ossuary")
    press(gm, "Save")
    expect(gm.get_by_role("button", name="Stairs to Ossuary, in The Crypt")).to_be_visible()
    with gm.expect_navigation():
        press(gm, "Play it tonight")
    press(live(gm), "Begin at 1 · Rafters")
    press(gm, "Take the stairs to The Crypt")
    expect(entries(gm).last).to_contain_text("The party entered Ossuary (3)")
