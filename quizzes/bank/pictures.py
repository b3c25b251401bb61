"""Checks pictures and keeps them in the database, where every process and every backup finds them."""

import re
import struct
from codecs import BOM_UTF8
from functools import cache
from io import BytesIO
from math import ceil
from threading import Lock
from xml.etree.ElementTree import Element, ParseError

from defusedxml.ElementTree import fromstring
from django.utils.translation import gettext as _
from PIL import ExifTags, Image

from config.lib.refusal import Refusal
from quizzes.formats.markup import digest_of as digest_of

from .models import Picture

MAX_BYTES, MAX_PIXELS, MAX_SVG_BYTES = 10_000_000, 50_000_000, 100_000
LONGEST_SIDE, MAX_KEPT_BYTES, MAX_SHAPES = 960, 2_000_000, 20_000
SVG, WEBP = "image/svg+xml", "image/webp"
SHAPES = {
    f"{{http://www.w3.org/2000/svg}}{name}"
    for name in (
        *("svg", "g", "defs", "use", "clipPath", "linearGradient", "radialGradient", "stop"),
        *("path", "rect", "circle", "ellipse", "line", "polyline", "polygon"),
    )
}
OUTSIDE = re.compile(r"url\((?!#)|\\", re.IGNORECASE)
# By EXIF orientation. Pillow's `exif_transpose` also rewrites the metadata, and fails if that is damaged.
TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
COMMENT = re.compile(rb"<!--.*?(?:-->|\Z)", re.DOTALL)
STRIP = 64

_redrawing = Lock()  # The largest picture takes 200 MB while it is open.


def checked_picture(data: bytes) -> tuple[bytes, str]:
    """Returns a picture that is safe to store.

    A photo is drawn anew, smaller and without its metadata. A drawing may hold plain shapes only.
    """
    if len(data) > MAX_BYTES:
        raise Refusal(_("A picture is at most %(limit)d MB.") % {"limit": MAX_BYTES // 1_000_000})
    is_drawing = data.removeprefix(BOM_UTF8).lstrip().startswith(b"<")
    return (_plain_drawing(data), SVG) if is_drawing else (_redrawn(data), WEBP)


def store_picture(data: bytes) -> Picture:
    picture = Picture.objects.filter(pk=digest_of(data)).first()
    if picture is None:
        data, media_type = checked_picture(data)
        fields = {"data": data, "media_type": media_type}
        picture, _new = Picture.objects.get_or_create(pk=digest_of(data), defaults=fields)
    if picture.unused_since:
        picture.unused_since = None
        picture.save(update_fields=["unused_since"])
    return picture


def _plain_drawing(data: bytes) -> bytes:
    refusal = Refusal(_("This drawing holds more than plain shapes. Save it as a PNG."))
    if len(data) > MAX_SVG_BYTES:
        raise refusal
    data = COMMENT.sub(b"", data)
    try:
        root = fromstring(data, forbid_dtd=True)
        plain = (
            b"<?xml-" not in data
            and b"\0" not in data  # UTF-16 would hide from the line above.
            and root.tag.endswith("}svg")
            and all(
                part.tag in SHAPES and all(_is_plain(*attribute) for attribute in part.attrib.items())
                for part in root.iter()
            )
            and _shapes_drawn(root) <= MAX_SHAPES
        )
    except (ParseError, ValueError, LookupError, RecursionError):
        plain = False
    if not plain:
        raise refusal
    return data


def _shapes_drawn(root: Element) -> int:
    """Counts the shapes that a drawing would make.

    Ten groups that each `use` the last one ten times would hang a phone.
    """
    named = {f"#{part.get('id')}": part for part in reversed(list(root.iter()))}

    @cache
    def count(part: Element) -> int:
        used = [named[to] for name, to in part.attrib.items() if name.endswith("href") and to in named]
        return 1 + sum(map(count, [*part, *used]))

    return count(root)


def _is_plain(name: str, value: str) -> bool:
    if name.endswith("href"):
        return value.startswith("#")
    return not name.lower().startswith("on") and name != "style" and not OUTSIDE.search(value)


def _redrawn(data: bytes) -> bytes:
    too_large = _("A picture has at most %(limit)d megapixels.") % {"limit": MAX_PIXELS // 1_000_000}
    try:
        with _redrawing, Image.open(BytesIO(data), formats=["JPEG", "PNG", "WEBP", "GIF"]) as image:
            if image.width * image.height > MAX_PIXELS:
                raise Refusal(too_large)
            image.draft(None, (LONGEST_SIDE, LONGEST_SIDE))
            turn = TURNS.get(image.getexif().get(ExifTags.Base.Orientation, 1))
            is_small, pixels = max(image.size) <= LONGEST_SIDE, _roughly_shrunk(image)
    except Image.DecompressionBombError:
        raise Refusal(too_large) from None
    except (OSError, ValueError, SyntaxError, struct.error):
        raise Refusal(_("This is not a picture that we can read. Use a JPEG, PNG, WebP or GIF.")) from None
    if is_small and len(data) <= MAX_KEPT_BYTES and _is_bare_webp(data):
        return data
    pixels.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    upright = pixels if turn is None else pixels.transpose(turn)
    upright.info.clear()
    upright.save(redrawn := BytesIO(), "WEBP", quality=80)
    return redrawn.getvalue()


def _roughly_shrunk(image: Image.Image) -> Image.Image:
    """Returns the picture in RGBA, at most four times as wide as it will be.

    It goes strip by strip, since Pillow would make two more copies at full size.
    """
    factor = max(max(image.size) // (2 * LONGEST_SIDE), 1)
    shrunk = Image.new("RGBA", (ceil(image.width / factor), ceil(image.height / factor)))
    for top in range(0, image.height, STRIP * factor):
        strip = image.crop((0, top, image.width, min(top + STRIP * factor, image.height)))
        if strip.mode == "I;16":  # Converting would turn all but the darkest of these greys white.
            strip = strip.point(lambda grey: grey / 256)
        shrunk.paste(strip.convert("RGBA").reduce(factor), (0, top // factor))
    image.close()  # It frees the pixels before the next picture is opened.
    return shrunk


def _is_bare_webp(data: bytes) -> bool:
    """Says whether this is a WebP with nothing but its pixels.

    One of our own, from an export, must not lose quality each time that it is imported.
    """
    at = 12
    parts: list[bytes] = []
    while at < len(data) and len(parts) < 4:
        parts.append(data[at : at + 4])
        length = int.from_bytes(data[at + 4 : at + 8], "little")
        at += 8 + length + length % 2
    return data[8:12] == b"WEBP" and at == len(data) and parts in ([b"VP8 "], [b"VP8X", b"ALPH", b"VP8 "])
