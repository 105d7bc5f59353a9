from django.core.files.uploadedfile import SimpleUploadedFile

from tests.dungeons.files import picture_file


def picture(t):
    """What a file was called on someone's disk is nobody else's business."""
    return SimpleUploadedFile(f"{t.secret('file')}.png", picture_file((40, 24)).read())
