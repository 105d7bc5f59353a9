from playwright.sync_api import expect

from tests.browser.evening import entries, live, press, say, visit


def test_a_campaign_is_exported_removed_and_imported_from_the_pages(demo, tmp_path):
    say(gm := demo.gm(), "Before the flood")
    visit(gm, "Settings")
    with gm.expect_download() as download:
        gm.get_by_role("link", name="Export").click()
    download.value.save_as(archive := tmp_path / download.value.suggested_filename)
    press(gm, "Remove")
    expect(gm.get_by_text("30 days left")).to_be_attached()

    (cut := tmp_path / "cut.highdie").write_bytes(archive.read_bytes()[:-100])
    gm.get_by_label("Import an archive").set_input_files(cut)
    expect(gm.get_by_text("damaged or cut short")).to_be_visible()
    with gm.expect_navigation():
        gm.get_by_label("Import an archive").set_input_files(archive)
    visit(live(gm), "Play")
    expect(entries(gm).last).to_contain_text("Before the flood")
