import struct
import zlib
from io import BytesIO

import pytest
from PIL import Image

from formats.pictures.reading import MAX_BYTES, Crop, Wanted, read_picture
from rulebook.refusal import Refusal
from tests.dungeons.files import picture_file, saved
from tests.dungeons.test_editor import stroke

pytestmark = pytest.mark.slow


def opened(data):
    return Image.open(BytesIO(data))


def read_map(file, page=1, crop=None):
    return opened(read_picture(file.read(), Wanted(2600, page, 26, crop)).webp)


def colour(image, across, down):
    red, green, blue = image.convert("RGB").getpixel(
        (int(image.width * across), int(image.height * down))
    )
    return "white" if green > 200 else "grey" if green > 80 else "red" if red > blue else "blue"


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "PDF"])
def test_each_kind_of_file_reads_the_same(kind):
    picture = read_map(picture_file(kind=kind))
    assert picture.size == (2600, 1300)
    assert [colour(picture, x, 0.5) for x in (0.2, 0.8)] == ["red", "blue"]


@pytest.mark.parametrize(
    ("image", "kind", "expected"),
    [
        (Image.new("RGBA", (20, 20)), "PNG", "white"),
        (Image.new("I;16", (20, 20), 32000), "PNG", "grey"),
        (Image.new("1", (20, 20), 1), "PNG", "white"),
        (Image.new("RGB", (20, 20), "red").convert("P"), "PNG", "red"),
        (Image.new("CMYK", (20, 20), (0, 255, 255, 0)), "JPEG", "red"),
    ],
)
def test_scanners_and_drawing_programs_odd_modes(image, kind, expected):
    assert colour(read_map(saved(image, kind)), 0.5, 0.5) == expected


def test_a_phones_rotation_is_respected_and_its_location_dropped():
    exif = Image.Exif()
    exif[0x0112] = 6
    exif.get_ifd(0x8825)[2] = (51.0, 30.0, 0.0)
    image = read_map(picture_file(kind="JPEG", exif=exif, xmp=b"<gps/>"))
    assert [colour(image, 0.5, y) for y in (0.2, 0.8)] == ["red", "blue"]
    assert not image.getexif()
    assert not {"exif", "xmp"} & image.info.keys()


def test_a_pdfs_page_is_chosen():
    pages = {"save_all": True, "append_images": [Image.new("RGB", (50, 50), "blue")]}
    assert colour(read_map(picture_file(kind="PDF", **pages), 2), 0.2, 0.5) == "blue"
    with pytest.raises(Refusal, match="pages 1 to 2"):
        read_map(picture_file(kind="PDF", **pages), 3)


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "PDF"])
def test_a_crop_keeps_only_its_part(kind):
    picture = read_map(picture_file(kind=kind), crop=Crop(0.55, 0.1, 0.8, 0.35))
    assert picture.size == (2600, 1300)
    assert {colour(picture, x, 0.5) for x in (0, 0.5, 0.99)} == {"blue"}


@pytest.mark.parametrize("mode", ["RGBA", "LA", "P"])
def test_a_portrait_keeps_its_transparent_ground_and_is_not_enlarged(game, mode):
    image = Image.new("RGBA", (40, 40))
    image.paste("black", (10, 10, 30, 30))
    hero = game.una
    game.gm.does("set_portrait", hero, picture=lambda: saved(image.convert(mode)))
    kept = opened(game.player.get("portrait", hero).content)
    assert kept.size == (40, 40)
    assert [kept.getpixel(at)[3] for at in ((2, 2), (20, 20))] == [0, 255]


def claiming_size(side):
    png = picture_file().read()
    header = b"IHDR" + struct.pack(">II", side, side) + png[24:29]
    return png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:]


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (lambda: b"Dear Aunt", "not a JPEG"),
        (lambda: picture_file(kind="GIF").read(), "not a JPEG"),
        (lambda: picture_file(kind="JPEG").read()[:900], "damaged"),
        (lambda: picture_file().read()[:200], "damaged"),
        (lambda: b"%PDF-1.4 and then nothing", "damaged"),
        (lambda: claiming_size(7100), "50 megapixels"),
        (lambda: claiming_size(60000), "50 megapixels"),
        (lambda: bytes(MAX_BYTES + 1), "25 MB"),
    ],
)
def test_a_bad_file_is_refused_and_the_dungeon_untouched(game, content, reason):
    assert reason in game.gm.is_refused("set_picture", game.dungeon, picture=BytesIO(content()))
    game.dungeon.refresh_from_db()
    assert (game.dungeon.picture_id, game.dungeon.revisions.count()) == (None, 0)


def test_players_receive_only_the_revealed_pixels(game):
    game.gm.does("set_picture", game.dungeon, picture=picture_file)
    stroke(game, "round", "5,5 14,14", game.room("Toll Stair"))
    stroke(game, "rect", "60,5 69,14", game.room("Eel Pens"))
    stroke(game, "rect", "80,5 89,14", game.room("Pump Room"))
    assert game.player.get("picture", game.dungeon).status_code == 404
    game.gm.does("enter_room", game.room("Toll Stair"))
    assert opened(game.player.get("picture", game.dungeon).content).size == (260, 260)
    game.gm.does("enter_room", game.room("Pump Room"))
    image = opened(game.projector.get("picture", game.dungeon).content)
    assert [colour(image, x, 0.5) for x in (0.05, 0.95)] == ["red", "blue"]
    # Between the rooms, and outside the curve, nothing is left even under the transparency.
    between = image.crop((300, 0, 1900, 260))
    assert between.getextrema()[3] == (0, 0)
    assert image.getpixel((3, 3))[3] == 0
    assert opened(game.gm.get("picture", game.dungeon).content).size == (2600, 1300)


def test_what_is_not_revealed_makes_no_difference_to_the_bytes(game):
    sent = []
    stroke(game, "round", "5,5 24,24", game.room("Toll Stair"))
    stroke(game, "rect", "80,30 89,40", game.room("Pump Room"))
    game.gm.does("set_picture", game.dungeon, picture=picture_file)
    for name in ("Toll Stair", "Pump Room"):
        game.gm.does("enter_room", game.room(name))
    game.dungeon.refresh_from_db()
    for secret in ("white", "black"):
        image = Image.new("RGB", (2600, 1300), "red")
        image.paste(secret, (660, 0, 2070, 1300))
        image.paste(secret, (130, 130, 190, 190))
        game.dungeon.picture.webp = saved(image, "WEBP", lossless=True).read()
        game.dungeon.picture.save()
        sent.append(game.player.get("picture", game.dungeon).content)
    assert sent[0] == sent[1] and opened(sent[0]).size == (2210, 936)
