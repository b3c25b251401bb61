import struct
import zlib
from contextlib import suppress
from io import BytesIO
from random import Random

import pytest
from PIL import ExifTags, Image, ImageOps

from config.lib.refusal import Refusal
from quizzes.bank.models import Picture
from quizzes.bank.pictures import MAX_BYTES, checked_picture, store_picture
from quizzes.bank.tasks import clear_unused_pictures
from tests.support.bank import Editor, photo, post
from tests.support.school import signed_in, visitor

pytestmark = pytest.mark.django_db


def stored(file):
    return Image.open(BytesIO(store_picture(file.read()).data))


def drawing(inside, before=""):
    names = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return f"{before}<svg {names}>{inside}</svg>".encode()


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
def test_a_photo_is_turned_upright_made_smaller_and_loses_its_metadata(kind):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation], exif[ExifTags.Base.Artist] = 6, "SECRET"
    file = photo((2000, 1000), kind, exif=exif, comment="SECRET", xmp=b"SECRET", icc_profile=b"SECRET")
    assert b"SECRET" in file.getvalue()
    image = stored(file)
    assert (image.format, image.size, dict(image.getexif())) == ("WEBP", (480, 960), {})
    assert b"SECRET" not in bytes(Picture.objects.get().data)


@pytest.mark.parametrize("orientation", range(10))
def test_every_orientation_is_turned_as_a_viewer_would(orientation):
    image, exif = Image.new("L", (64, 32)), Image.Exif()
    image.paste(255, (0, 0, 32, 16))
    exif[ExifTags.Base.Orientation] = orientation
    image.save(file := BytesIO(), "PNG", exif=exif)
    ours, viewers = stored(BytesIO(file.getvalue())), ImageOps.exif_transpose(Image.open(file))
    assert ours.convert("L").point(lambda grey: grey > 128).getbbox() == viewers.getbbox()


@pytest.mark.parametrize(
    ("kind", "mode", "colour", "pixel"),
    [
        ("PNG", "I;16", 0x8000, (128, 128, 128, 255)),
        ("PNG", "RGBA", (0, 0, 0, 0), (0, 0, 0, 0)),
        ("JPEG", "CMYK", (0, 0, 0, 255), (0, 0, 0, 255)),
        ("GIF", "L", 128, (128, 128, 128, 255)),
    ],
)
def test_colours_survive(kind, mode, colour, pixel):
    image = stored(photo(kind=kind, mode=mode, colour=colour))
    assert image.convert("RGBA").getpixel((5, 5)) == pytest.approx(pixel, abs=3)


@pytest.mark.parametrize("side", [8_000, 10_000, 60_000])
@pytest.mark.filterwarnings("ignore::PIL.Image.DecompressionBombWarning")
def test_a_small_file_that_claims_to_be_huge_is_refused_unread(side):
    data = bytearray(photo().read())
    data[16:24] = struct.pack(">II", side, side)
    data[29:33] = struct.pack(">I", zlib.crc32(data[12:29]))
    with pytest.raises(Refusal, match="50 megapixels"):
        store_picture(bytes(data))


@pytest.mark.parametrize("colour", [(200, 90, 0, 255), (200, 90, 0, 99)])
def test_one_of_our_own_pictures_comes_in_again_unchanged(colour):
    ours, _kind = checked_picture(photo(mode="RGBA", colour=colour).read())
    assert checked_picture(ours)[0] is ours
    assert b"SECRET" not in checked_picture(ours + b"SECRET")[0]


def test_a_file_past_the_limit_is_refused():
    with pytest.raises(Refusal, match="10 MB"):
        store_picture(bytes(MAX_BYTES + 1))


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "GIF"])
@pytest.mark.filterwarnings("ignore::UserWarning")
def test_a_damaged_file_gives_a_picture_or_a_refusal(kind):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation], exif[ExifTags.Base.Artist] = 6, "Robin"
    luck, whole = Random(5), photo(kind=kind, exif=exif).read()
    for _try in range(120):
        data = bytearray(whole[: luck.choice([len(whole), luck.randrange(1, len(whole))])])
        data[luck.randrange(min(len(data), 120))] = luck.randrange(16)
        with suppress(Refusal):
            assert Image.open(BytesIO(store_picture(bytes(data)).data)).format == "WEBP"


TENFOLD = "".join(f'<g id="g{n + 1}">' + f'<use href="#g{n}"/>' * 10 + "</g>" for n in range(9))


@pytest.mark.parametrize(
    "data",
    [
        drawing("<script>alert(1)</script>"),
        drawing('<rect onclick="alert(1)"/>'),
        drawing("<foreignObject/>"),
        drawing('<use xlink:href="other.svg#a"/>'),
        drawing('<use href="javascript:alert(1)"/>'),
        drawing('<rect fill="URL(other.svg)"/>'),
        drawing('<rect fill="u\\72l(other.svg)"/>'),
        drawing('<rect style="fill:red"/>'),
        drawing("<scr<!-- -->ipt/>"),
        drawing("", '<?xml-stylesheet href="other.css"?>'),
        drawing("", '<?xml-stylesheet href="other.css"?>').decode().encode("utf-16-le"),
        drawing("&a;", '<!DOCTYPE svg [<!ENTITY a "aaaa">]>'),
        drawing('<rect id="g0"/>' + TENFOLD),
        drawing('<g id="a"><use href="#a"/></g>'),
        drawing("<g>" * 5000 + "</g>" * 5000),
        drawing("<rect/>" * 15_000),
        b"<html></html>",
    ],
    ids=range(17),
)
def test_a_drawing_holds_plain_shapes_only(data):
    with pytest.raises(Refusal, match="plain shapes"):
        store_picture(data)


def test_a_drawing_loses_its_comments_and_is_served_in_a_sandbox():
    picture = store_picture(drawing('<rect id="a"/><use href="#a"/>', "\ufeff<!-- SECRET -->"))
    response = visitor().get(f"/pictures/{picture.pk}/")
    assert (response["Content-Type"], b"SECRET" in response.content) == ("image/svg+xml", False)
    assert "sandbox" in response["Content-Security-Policy"]


def test_the_editor_hears_why_an_upload_is_refused(teacher):
    response = post(signed_in(teacher), "upload_picture", upload=photo(kind="TIFF"))
    assert "Use a JPEG" in response.json()["error"]


def test_a_picture_goes_after_a_month_with_no_question_or_version(admin, question, clock):
    client = signed_in(admin)
    for colour in ("red", "blue"):
        Editor(client, "edit_question", question).save(upload=photo(colour=colour), en_picture_alt="A bird")
    abandoned, again = (store_picture(photo(colour=colour).read()) for colour in ("green", "white"))
    clear_unused_pictures()
    clock(29 * 24 * 3600)
    clear_unused_pictures()
    assert Picture.objects.count() == 4
    store_picture(bytes(again.data))
    clock(2 * 24 * 3600)
    clear_unused_pictures()
    assert Picture.objects.exclude(pk=abandoned.pk).count() == Picture.objects.count() == 3
