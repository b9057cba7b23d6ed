"""A logo looks as an image viewer shows it, however it was saved."""

import io
import struct
import zlib
from pathlib import Path

import pypdf
import pytest
from PIL import Image, ImageCms

import foldkit
from foldkit.draw.images import dots_per_inch, filling, load_image, mean_colour, pixels_of
from foldkit.draw.papers import PaperSize
from foldkit.draw.pdf import Page, paint
from tests.draw.setting import FONTS
from tests.helpers import refusal, write
from tests.publish.printed import picture

RED, GREEN, BLUE, WHITE = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 255)


def shown(path, **options):
    """The picture as a PDF shows it on white, with ten pixels for each of its own."""
    image = load_image(path)
    paper = PaperSize("", image.width, image.height)
    Path("shown.pdf").write_bytes(paint([Page([image])], paper, FONTS, "", **options))
    return picture("shown.pdf", 1, 254)


def quarters(image):
    """The colour in the middle of each quarter, row by row."""
    return [image.getpixel((image.width * x // 4, image.height * y // 4)) for y in (1, 3) for x in (1, 3)]


def alike(found, expected, within=3):
    return [*sum(found, ())] == pytest.approx([*sum(expected, ())], abs=within)


def in_quarters(colours, size):
    small = Image.new("RGB", (2, 2))
    small.putdata(colours)
    return small.resize(size, Image.Resampling.NEAREST)


STORED = {  # for each EXIF orientation, the quarters to store so that red, green, blue and white are seen
    1: (RED, GREEN, BLUE, WHITE),
    2: (GREEN, RED, WHITE, BLUE),
    3: (WHITE, BLUE, GREEN, RED),
    4: (BLUE, WHITE, RED, GREEN),
    5: (RED, BLUE, GREEN, WHITE),
    6: (GREEN, WHITE, RED, BLUE),
    7: (WHITE, GREEN, BLUE, RED),
    8: (BLUE, RED, WHITE, GREEN),
}


@pytest.mark.parametrize("suffix", ["jpg", "png", "tif", "webp"])
@pytest.mark.parametrize("orientation", STORED)
def test_each_orientation_comes_out_upright(orientation, suffix):
    exif = Image.Exif()
    exif[0x0112] = orientation
    exif[0x010F] = "Private Camera"
    stored = in_quarters(STORED[orientation], (32, 16) if orientation < 5 else (16, 32))
    stored.save(f"logo.{suffix}", exif=exif, **({} if suffix == "tif" else {"subsampling": 0, "lossless": True}))
    image = load_image(f"logo.{suffix}")
    assert image.pixels == (32, 16)
    assert alike(quarters(pixels_of(image)), STORED[1], within=8)
    assert b"Private Camera" not in image.data


def png(colour_type, depth, left, right, **chunks):
    """Write a PNG of 8 × 2 pixels by hand, since Pillow cannot write every kind. Each half has the given samples."""

    def chunk(name, data):
        return struct.pack(">I", len(data)) + name + data + struct.pack(">I", zlib.crc32(name + data))

    bits = "".join(f"{sample:0{depth}b}" for sample in 4 * left + 4 * right)
    row = b"\0" + int(bits, 2).to_bytes(len(bits) // 8)
    header = struct.pack(">2I5B", 8, 2, depth, colour_type, 0, 0, 0)
    parts = {"IHDR": header, **chunks, "IDAT": zlib.compress(2 * row), "IEND": b""}
    Path("logo.png").write_bytes(b"\x89PNG\r\n\x1a\n" + b"".join(chunk(name.encode(), parts[name]) for name in parts))
    return quarters(shown("logo.png"))[:2]


@pytest.mark.parametrize("depth", [1, 2, 4, 8, 16])
def test_grey_of_each_depth(depth):
    third = (2**depth - 1) // 3
    level = 85 if third else 0
    assert alike(png(0, depth, [third], [0]), [(level,) * 3, (0, 0, 0)])
    assert alike(png(0, depth, [third], [2**depth - 1], tRNS=third.to_bytes(2)), [WHITE, WHITE])


@pytest.mark.parametrize("depth", [1, 2, 4, 8])
def test_a_palette_of_each_depth(depth):
    palette = bytes(RED + BLUE)
    assert alike(png(3, depth, [0], [1], PLTE=palette), [RED, BLUE])
    assert alike(png(3, depth, [0], [1], PLTE=palette, tRNS=b"\x80"), [(255, 127, 127), BLUE])


@pytest.mark.parametrize("depth", [8, 16])
def test_colour_and_alpha_of_each_depth(depth):
    full = 2**depth - 1
    third = full // 3
    assert alike(png(2, depth, [full, third, 0], [0, 0, full]), [(255, 85, 0), BLUE])
    assert alike(png(2, depth, [full, third, 0], [0, 0, full], tRNS=struct.pack(">3H", full, third, 0)), [WHITE, BLUE])
    assert alike(png(4, depth, [third, full], [0, third]), [(85, 85, 85), (170, 170, 170)])
    assert alike(png(6, depth, [full, 0, 0, full], [0, 0, full, third]), [RED, (170, 170, 255)])


def test_a_colour_profile_is_applied_and_a_damaged_one_is_passed_over():
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    red_is_blue = srgb.replace(b"rXYZ", b"....").replace(b"bXYZ", b"rXYZ").replace(b"....", b"bXYZ")
    for profile, colour in ((red_is_blue, (127, 127, 255)), (b"damaged", (255, 127, 127))):
        Image.new("RGBA", (4, 4), (*RED, 128)).save("logo.png", icc_profile=profile)
        assert alike(quarters(shown("logo.png")), 4 * [colour])


def test_a_cmyk_photo_keeps_its_colours_and_in_a_cmyk_pdf_its_inks():
    Image.new("CMYK", (8, 8), (0, 255, 255, 0)).save("logo.jpg")
    assert alike(quarters(shown("logo.jpg")), 4 * [RED])
    shown("logo.jpg", colours="cmyk")
    (stored,) = pypdf.PdfReader("shown.pdf").pages[0].images
    assert stored.image.mode == "CMYK"
    assert alike([stored.image.getpixel((4, 4))], [(0, 255, 255, 0)])


def test_for_a_printer_a_picture_is_flattened_and_grey_in_black_ink():
    Image.new("RGBA", (4, 4), (*RED, 128)).save("logo.png")
    for colours, space, colour in (("rgb", "/DeviceRGB", (255, 127, 127)), ("grey", "/DeviceGray", (165, 165, 165))):
        assert alike(quarters(shown("logo.png", flatten=True, colours=colours)), 4 * [colour])
        (stored,) = pypdf.PdfReader("shown.pdf").pages[0]["/Resources"]["/XObject"].values()
        assert stored.get_object()["/ColorSpace"] == space
        assert "/SMask" not in stored.get_object()


def test_a_picture_fills_a_box_from_its_middle():
    wide = Image.new("RGB", (900, 300), RED)
    wide.paste(BLUE, (300, 0, 600, 150))
    wide.paste(GREEN, (300, 150, 600, 300))
    wide.save("art.png")
    square = filling(load_image("art.png"), 5, 5, 50.8, 50.8)
    assert (square.x, square.width, square.pixels) == (5, 50.8, (300, 300))
    assert dots_per_inch(square) == pytest.approx(150)
    assert [mean_colour(square, 0, 0.5), mean_colour(square, 0.5, 1)] == ["#0000ff", "#00ff00"]


@pytest.mark.parametrize(
    ("start", "kind"),
    [
        (b'<?xml version="1.0"?>\n<svg/>', "an SVG drawing"),
        (b"%PDF-1.7", "a PDF"),
        (b"%!PS-Adobe-3.0 EPSF-3.0", "an EPS drawing"),
        (b"\0\0\0\x18ftypheic", "a HEIC photo"),
        (b"words", "not a picture"),
    ],
)
def test_a_file_that_cannot_be_used_is_named_for_what_it_is(start, kind):
    Path("logo.png").write_bytes(start)
    message = refusal("kit --theme", write("theme.yaml", "logo: logo.png"))
    assert f"theme.yaml:1: logo.png: the logo is {kind}" in message
    assert "as a PNG" in message


def test_a_picture_that_is_cut_short_or_too_large_is_refused():
    whole = io.BytesIO()
    Image.effect_noise((64, 64), 50).save(whole, "PNG")
    Path("cut.png").write_bytes(whole.getvalue()[:2000])
    Image.new("1", (10_000, 10_000)).save("vast.png")
    for path, cause in (("cut.png", "damaged or cut short"), ("vast.png", "over the limit")):
        with pytest.raises(foldkit.FileError, match=cause):
            load_image(path)
