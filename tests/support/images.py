from io import BytesIO

from PIL import Image


def image_file(size=(40, 20), colour="red", kind="PNG", mode="RGB", **options):
    file = BytesIO()
    Image.new(mode, size, colour).save(file, kind, **options)
    return file.getvalue()
