from io import BytesIO

from PIL import Image

from tests.dungeons.files import picture_file


def test_a_phones_photo_is_turned_upright_and_made_small(table):
    exif = Image.Exif()
    exif[0x0112] = 6  # held on its side
    photo = picture_file((2000, 1500), "JPEG", exif=exif)
    table.player.does("set_portrait", table.una, picture=photo)
    shown = Image.open(BytesIO(table.projector.get("portrait", table.una).content))
    assert (shown.size, dict(shown.getexif())) == ((384, 512), {})


def test_its_address_changes_with_it_on_every_page(table):
    for _ in range(2):
        table.player.does("set_portrait", table.una, picture=picture_file())
        table.una.refresh_from_db()
        address = f"/{table.una.pk}/portrait/?v={table.una.portrait_id}"
        for person in (table.player, table.other):
            for page in (["sheet", table.una], ["roster"], ["print_party"]):
                assert address in person.get(*page).text
    assert "not a JPEG" in table.player.is_refused("set_portrait", table.una, picture=BytesIO(b"x"))
    assert table.other.get("portrait", table.una).status_code == 200
    table.gm.does("remove_portrait", table.una)
    assert table.other.get("portrait", table.una).status_code == 404


def test_a_hidden_foes_portrait_waits_until_they_are_shown(table):
    foe = table.add("Lurker (3)", hidden="on")
    table.gm.does("set_portrait", foe, picture=picture_file())
    everyone = (table.gm, table.player, table.projector)
    assert [one.get("portrait", foe).status_code for one in everyone] == [200, 404, 404]
    assert table.scene().cast.find(foe.pk).shown_to(table.projector.viewer).portrait is None
    table.gm.does("show_foe", foe)
    assert [one.get("portrait", foe).status_code for one in everyone] == [200, 200, 200]
