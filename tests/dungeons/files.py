from io import BytesIO

from PIL import Image


def saved(image, kind="PNG", **options):
    image.save(file := BytesIO(), kind, **options)
    file.name = f"the_old_mill.{kind.lower()}"
    file.seek(0)
    return file


def picture_file(size=(400, 200), kind="PNG", **options):
    """Red on the left and blue on the right."""
    image = Image.new("RGB", size, "red")
    image.paste("blue", (size[0] // 2, 0, *size))
    return saved(image, kind, **options)
