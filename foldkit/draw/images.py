"""Pictures made of pixels, such as a logo or cover art: read as an image viewer shows them, and fitted into boxes."""

import contextlib
import io
import re
import warnings
from collections.abc import Callable
from typing import TYPE_CHECKING

from foldkit import limits
from foldkit.draw.drawing import ALIGN_SHARES, Align, Image
from foldkit.errors import FileError
from foldkit.files.reading import PathName, file_name, read_bytes

if TYPE_CHECKING:
    from PIL.Image import Image as Pixels

_FORMATS = ("PNG", "JPEG", "GIF", "WEBP", "TIFF", "BMP")
_JPEG = "image/jpeg"
_PNG = "image/png"
_JPEG_QUALITY = 95
_PNG_DEPTH_AT = 24  # the byte of a PNG file that says how many bits a channel has
_OTHER_FORMATS = {  # a pattern for how a file starts, and what to call it
    rb"(?s).{0,1000}<svg": "an SVG drawing",
    rb"%PDF": "a PDF or Illustrator file",
    rb"%!PS|\xc5\xd0\xd3\xc6": "an EPS drawing",
    rb"8BPS": "a Photoshop file",
    rb"(?s)....ftyp(hei|hev|mif1|msf1)": "a HEIC photo",
    rb"(?s)....ftypavi": "an AVIF picture",
}


def load_image(path: PathName, what: str = "the picture") -> Image:
    """Read a picture, upright and in 8-bit sRGB. It lies at the origin, with a millimetre for each pixel."""
    from PIL import Image as Pillow, UnidentifiedImageError

    name = file_name(path)
    data = read_bytes(path, limits.LOGO_BYTES)
    too_large = FileError(name, None, f"{what} is over the limit of {limits.LOGO_PIXELS:,} pixels. Use a smaller one.")
    try:
        with warnings.catch_warnings(action="ignore"), Pillow.open(io.BytesIO(data), formats=_FORMATS) as stored:
            if stored.width * stored.height > limits.LOGO_PIXELS:
                raise too_large
            return _as_shown(stored, data)
    except Pillow.DecompressionBombError:
        raise too_large from None
    except UnidentifiedImageError:
        raise FileError(name, None, _unusable(data, what)) from None
    except (OSError, ValueError, SyntaxError):
        raise FileError(name, None, f"{what} is damaged or cut short. Save it again as a PNG or a JPEG.") from None


def _unusable(data: bytes, what: str) -> str:
    for start, kind in _OTHER_FORMATS.items():
        if re.match(start, data):
            return f"{what} is {kind}, which foldkit cannot use. Export it as a PNG, at least 1,000 pixels wide."
    return f"{what} is not a picture that foldkit can read. Save it as a PNG or a JPEG."


def _as_shown(stored: "Pixels", data: bytes) -> Image:
    """Apply a picture's orientation, depth, transparency and colour profile."""
    from PIL import ExifTags, ImageOps

    is_photo = stored.format in ("JPEG", "MPO")
    profile = stored.info.get("icc_profile")
    pixels = _in_eight_bits(stored, data)
    if stored.getexif().get(ExifTags.Base.Orientation, 1) != 1:
        pixels.info["exif"] = stored.getexif().tobytes()
        pixels = ImageOps.exif_transpose(pixels)
    media_type = _JPEG if is_photo else _PNG
    data = _encoded(_in_srgb(pixels, profile), media_type)
    inks = _encoded(pixels, _JPEG) if pixels.mode == "CMYK" else None
    return Image(0, 0, pixels.width, pixels.height, data, media_type, pixels.size, inks)


def _in_eight_bits(stored: "Pixels", data: bytes) -> "Pixels":
    """Return a picture as grey, RGB or CMYK with 8 bits to a channel, and with an alpha channel if it needs one."""
    from PIL import ImageMath

    clear_colour = stored.info.get("transparency")
    if stored.mode.startswith("I"):  # 16-bit grey, which Pillow would cut off at 255 and not scale
        levels = stored.convert("I")
        pixels = levels.point(lambda level: level / 257 + 0.5).convert("L")
        if clear_colour is not None:
            alpha = ImageMath.lambda_eval(lambda given: (given["levels"] != clear_colour) * 255, levels=levels)
            pixels.putalpha(alpha.convert("L"))
        return pixels
    if stored.format == "PNG" and clear_colour is not None and stored.mode in ("L", "RGB"):
        stored.info["transparency"] = _scaled_to_eight_bits(clear_colour, depth=data[_PNG_DEPTH_AT])
    if stored.mode == "CMYK":
        return stored.copy()
    mode = "L" if stored.mode in ("1", "L", "LA") else "RGB"
    return stored.convert(mode + "A" if stored.has_transparency_data else mode)


def _scaled_to_eight_bits(colour: int | tuple[int, ...], depth: int) -> int | tuple[int, ...]:
    """Scale the colour that a PNG calls transparent. Pillow scales the pixels, but leaves this as the file has it."""
    if isinstance(colour, tuple):
        return tuple(level >> (depth - 8) for level in colour)
    return colour * 255 // ((1 << depth) - 1)


def _in_srgb(pixels: "Pixels", profile: bytes | None) -> "Pixels":
    """Convert a picture from its own colour profile. Like a viewer, this passes over a profile that is damaged."""
    from PIL import ImageCms

    alpha = pixels.getchannel("A") if pixels.mode.endswith("A") else None
    colours = pixels.convert(pixels.mode.removesuffix("A"))
    if profile:
        with contextlib.suppress(ImageCms.PyCMSError, OSError):
            source = ImageCms.ImageCmsProfile(io.BytesIO(profile))
            converted = ImageCms.profileToProfile(colours, source, ImageCms.createProfile("sRGB"), outputMode="RGB")
            colours = converted or colours
    if colours.mode == "CMYK":
        colours = colours.convert("RGB")
    if alpha is not None and alpha.getextrema() != (255, 255):
        colours = colours.convert("RGB")
        colours.putalpha(alpha)
    return colours


def _encoded(pixels: "Pixels", media_type: str) -> bytes:
    """Return pixels as a file. The rest of what their own file held, such as where a photo was taken, is dropped."""
    pixels.info.clear()
    file = io.BytesIO()
    if media_type == _JPEG:
        pixels.save(file, "JPEG", quality=_JPEG_QUALITY, subsampling=0)
    else:
        pixels.save(file, "PNG", compress_level=3)
    return file.getvalue()


def pixels_of(image: Image) -> "Pixels":
    from PIL import Image as Pillow

    return Pillow.open(io.BytesIO(image.data))


def _with_pixels(image: Image, pixels: "Pixels") -> Image:
    """Return an image that has other pixels in the same box."""
    return image._replace(data=_encoded(pixels, image.media_type), pixels=pixels.size, inks=None)


def _reshaped(image: Image, reshape: Callable[["Pixels"], "Pixels"]) -> Image:
    """Return an image that is cropped or scaled, and its CMYK edition with it."""
    reshaped = _with_pixels(image, reshape(pixels_of(image)))
    if image.inks is None:
        return reshaped
    inks = reshape(pixels_of(image._replace(data=image.inks)))
    return reshaped._replace(inks=_encoded(inks, _JPEG))


def fitting(image: Image, x: float, y: float, width: float, height: float, align: Align = "left") -> Image:
    """Place the whole picture in a box, as large as fits."""
    scale = min(width / image.width, height / image.height)
    scaled_width = scale * image.width
    scaled_height = scale * image.height
    left = x + (width - scaled_width) * ALIGN_SHARES[align]
    top = y + (height - scaled_height) / 2
    return image._replace(x=left, y=top, width=scaled_width, height=scaled_height)


def filling(image: Image, x: float, y: float, width: float, height: float) -> Image:
    """Fill a box with the picture, which is cropped about its middle to the box's shape."""
    across, down = image.pixels
    pixels_a_millimetre = min(across / width, down / height)
    kept_across = max(1, round(width * pixels_a_millimetre))
    kept_down = max(1, round(height * pixels_a_millimetre))
    left = (across - kept_across) // 2
    top = (down - kept_down) // 2
    kept = (left, top, left + kept_across, top + kept_down)
    cropped = _reshaped(image, lambda pixels: pixels.crop(kept))
    return cropped._replace(x=x, y=y, width=width, height=height)


def dots_per_inch(image: Image) -> float:
    """Return how fine a picture is at the size at which it is placed."""
    across, down = image.pixels
    return 25.4 * min(across / image.width, down / image.height)


def flattened(image: Image, ground: str = "#ffffff") -> Image:
    """Return the picture with a colour, given as #rrggbb, showing wherever it was transparent."""
    from PIL import Image as Pillow

    pixels = pixels_of(image)
    if pixels.mode != "RGBA":
        return image
    flat = Pillow.new("RGB", pixels.size, ground)
    flat.paste(pixels, mask=pixels)
    return _with_pixels(image, flat)


def greyed(image: Image) -> Image:
    """Return the picture in shades of grey. What was transparent stays so."""
    pixels = pixels_of(image)
    return _with_pixels(image, pixels.convert("LA" if pixels.mode == "RGBA" else "L"))


def reduced(image: Image, most_across: int, most_down: int) -> Image:
    """Return the picture with no more than so many pixels each way."""
    across, down = image.pixels
    scale = min(most_across / across, most_down / down)
    if scale >= 1:
        return image
    size = (max(1, round(scale * across)), max(1, round(scale * down)))
    return _reshaped(image, lambda pixels: pixels.resize(size, reducing_gap=2))


def mean_colour(image: Image, top: float = 0, bottom: float = 1) -> str:
    """Return the mean colour, as #rrggbb, of the band between two shares of the picture's height."""
    from PIL import Image as Pillow

    pixels = pixels_of(flattened(image)).convert("RGB")
    band = (0, top * pixels.height, pixels.width, bottom * pixels.height)
    mean = pixels.resize((1, 1), Pillow.Resampling.BOX, box=band)
    return "#" + mean.tobytes().hex()
