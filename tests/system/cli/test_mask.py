"""`coinop mask`, on PNGs that are put together here chunk by chunk, and on PngSuite."""

import csv
import json
import os
import random
import select
import struct
import subprocess
import zlib
from pathlib import Path

import pytest

SIGNATURE = b"\x89PNG\r\n\x1a\n"
GREY, RGB, INDEXED, GREY_ALPHA, RGBA = 0, 2, 3, 4, 6
KINDS = [(GREY, depth) for depth in (1, 2, 4, 8, 16)] + [(INDEXED, depth) for depth in (1, 2, 4, 8)]
KINDS += [(kind, depth) for kind in (RGB, GREY_ALPHA, RGBA) for depth in (8, 16)]
ADAM7 = [(0, 0, 8, 8), (4, 0, 8, 8), (0, 4, 4, 8), (2, 0, 4, 4), (0, 2, 2, 4), (1, 0, 2, 2),
         (0, 1, 1, 2)]


def chunk(name, data=b""):
    return struct.pack(">I", len(data)) + name + data + struct.pack(">I", zlib.crc32(name + data))


def png(width, height, depth, kind, idat, extra=b"", interlaced=False):
    header = struct.pack(">IIBBBBB", width, height, depth, kind, 0, 0, interlaced)
    return SIGNATURE + chunk(b"IHDR", header) + extra + chunk(b"IDAT", idat) + chunk(b"IEND")


def scanline(pixels, depth):
    bits = "".join(f"{sample:0{depth}b}" for pixel in pixels for sample in pixel)
    size = (len(bits) + 7) // 8
    return b"\0" + int(bits.ljust(size * 8, "0"), 2).to_bytes(size, "big")


def encode(art, kind=RGBA, depth=8, interlaced=False, extra=b""):
    """Solid and clear pixels are as close to each other as this kind of PNG allows."""
    half = 1 << (depth - 1)
    colour = (half,) * (3 if kind in (RGB, RGBA) else 1)
    if kind in (GREY_ALPHA, RGBA):
        solid, clear = colour + (half,), colour + (half - 1,)
    elif kind == INDEXED:
        solid, clear = (1,), (0,)
        extra += chunk(b"PLTE", bytes(6)) + chunk(b"tRNS", bytes([127, 128]))
    else:
        solid, clear = colour[:-1] + (half ^ 1,), colour
        extra += chunk(b"tRNS", struct.pack(f">{len(clear)}H", *clear))
    rows = [[solid if pixel == "#" else clear for pixel in row] for row in art]
    passes = ADAM7 if interlaced else [(0, 0, 1, 1)]
    raw = b"".join(scanline(row[x::dx], depth)
                   for x, y, dx, dy in passes for row in rows[y::dy] if row[x::dx])
    return png(len(art[0]), len(art), depth, kind, zlib.compress(raw), extra, interlaced)


def random_art(seed, width, height):
    rng = random.Random(seed)
    return ["".join(rng.choice("#..") for _ in range(width)) for _ in range(height)]


def zeros(mebibytes):
    """A zlib stream without an end, made by repeating one block."""
    packer = zlib.compressobj(9)
    first, block = (packer.compress(bytes(1 << 20)) + packer.flush(zlib.Z_FULL_FLUSH)
                    for _ in range(2))
    return first + block * (mebibytes - 1)


def info(coinop, content, *options, status=0):
    (coinop.folder / "picture.png").write_bytes(content)
    return coinop("mask", "info", "picture.png", *options, status=status)


def assert_refused(result, name, cause=""):
    assert result.stdout == ""
    assert len(result.stderr.splitlines()) == 1
    assert name in result.stderr and cause in result.stderr


def test_pngsuite(coinop):
    if not os.environ.get("PNGSUITE"):
        pytest.skip("PngSuite NOT CHECKED: set PNGSUITE to a folder with it and its expected.tsv")
    folder = Path(os.environ["PNGSUITE"]).resolve()
    rows = list(csv.DictReader((folder / "expected.tsv").read_text().splitlines(), delimiter="\t"))
    assert len(rows) == 175
    for row in rows:
        name = row.pop("file")
        if row["solid"] == "refuse":
            assert_refused(coinop("mask", "info", folder / name, status=1), name)
        else:
            result = coinop("mask", "info", folder / name)
            assert json.loads(result.stdout) == {key: int(row[key]) for key in row}, name
            assert result.stderr == "", name


@pytest.mark.parametrize("interlaced", [False, True])
@pytest.mark.parametrize("kind, depth", KINDS)
def test_half_alpha_is_solid_in_every_kind_whatever_the_gamma(coinop, kind, depth, interlaced):
    art = random_art(kind * 100 + depth, 13, 11)
    gamma = chunk(b"gAMA", struct.pack(">I", 250000))
    lines = info(coinop, encode(art, kind, depth, interlaced, gamma), "--show").stdout.splitlines()
    assert json.loads(lines[0]) == {"width": 13, "height": 11, "solid": "".join(art).count("#")}
    assert lines[1:] == art


def largest():
    return png(4096, 4096, 1, GREY, zlib.compress(bytes(513 * 4096)))


def test_the_largest_picture(coinop):
    assert json.loads(info(coinop, largest()).stdout)["solid"] == 4096 * 4096


def test_long_rows_that_do_not_compress(coinop):
    raw = b"".join(b"\0" + random.Random(y).randbytes(4096 * 8) for y in range(4))
    alphas = [raw[y * 32769 + 7:(y + 1) * 32769:8] for y in range(4)]
    result = info(coinop, png(4096, 4, 16, RGBA, zlib.compress(raw, 0)))
    assert json.loads(result.stdout)["solid"] == sum(a >= 128 for row in alphas for a in row)


def test_compressed_text_and_profiles_are_never_inflated(coinop):
    bomb = zeros(9000)
    extra = chunk(b"zTXt", b"note\0\0" + bomb) + chunk(b"iCCP", b"name\0\0" + bomb)
    result = info(coinop, encode(["#."], extra=extra))
    assert (json.loads(result.stdout)["solid"], result.stderr) == (1, "")


def damaged_transparency():
    good = encode(["#."], GREY)
    at = good.index(b"tRNS") + 5
    return good[:at] + b"\x55" + good[at + 1:]


BAD_FILES = {
    "empty": (lambda: b"", "not a PNG"),
    "jpeg": (lambda: b"\xff\xd8\xff\xe0" + bytes(100), "not a PNG"),
    "no end": (lambda: encode(["#"])[:-12], "truncated"),
    "largest, cut short": (lambda: largest()[:-30], "truncated"),
    "largest, no rows": (lambda: png(4096, 4096, 16, RGBA, zlib.compress(b"")), "damaged"),
    "one too wide": (lambda: png(4097, 1, 1, GREY, zlib.compress(bytes(514))), "4096x4096"),
    "one too high": (lambda: png(1, 4097, 1, GREY, zlib.compress(bytes(8194))), "4096x4096"),
    "huge": (lambda: png(2**31 - 1, 2**31 - 1, 16, RGBA, b"x\x9c\x03"), "too large"),
    "no width": (lambda: png(0, 1, 8, GREY, zlib.compress(b"\0")), "damaged"),
    "endless chunk": (lambda: encode(["#"])[:33] + b"\x7f\xff\xff\xffzTXt", "truncated"),
    "endless rows": (lambda: png(1, 1, 8, GREY, zeros(9000)), "far more data"),
    "bad transparency": (damaged_transparency, "CRC"),
}


@pytest.mark.parametrize("case", BAD_FILES)
def test_a_bad_file_is_named_in_one_line(coinop, case):
    make, cause = BAD_FILES[case]
    assert_refused(info(coinop, make(), status=1), "picture.png", cause)


def test_what_is_not_a_file_is_named(coinop):
    os.mkfifo(coinop.folder / "pipe.png")
    os.mkdir(coinop.folder / "folder.png")
    for name, cause in ("pipe.png", "pipe"), ("folder.png", "a folder"), ("gone.png", "No such"):
        assert_refused(coinop("mask", "info", name, status=1, timeout=20), name, cause)


@pytest.fixture
def pair(coinop):
    """Offset 1 0 shares three pixels, -1 1 shares one, and 9 9 none."""
    (coinop.folder / "a.png").write_bytes(encode(["###", "###"]))
    (coinop.folder / "b.png").write_bytes(encode(["##", "#."]))
    return "mask", "overlap", "a.png", "b.png"


def test_overlap_agrees_with_sets_of_pixels_at_every_offset(coinop, pair):
    shapes = []
    for name, art in ("a.png", random_art(1, 70, 9)), ("b.png", random_art(2, 35, 5)):
        (coinop.folder / name).write_bytes(encode(art))
        shapes.append({(x, y) for y, row in enumerate(art) for x, c in enumerate(row) if c == "#"})
    offsets = [(dx, dy) for dx in range(-36, 72) for dy in range(-6, 11)]
    offsets += [(2**31 - 1, 0), (-2**31, -2**31), (2**32, 0), (0, -2**32)]
    areas = [sum((x + dx, y + dy) in shapes[0] for x, y in shapes[1]) for dx, dy in offsets]
    result = coinop(*pair, stdin="".join(f"{dx} {dy}\n" for dx, dy in offsets))
    assert result.stdout.splitlines() == [f"{int(area > 0)} {area}" for area in areas]


def test_offsets_as_people_type_them(coinop, pair):
    typed = "\ufeff# mine\n1 0\r\n\n  +1\t00  \n1,0\r(1, 0) # hit\n\u22121\u00a01\n9;9"
    assert coinop(*pair, stdin=typed).stdout == "1 3\n" * 4 + "1 1\n0 0\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_lines_are_whole_and_counted_across_reads(coinop, pair, encoding):
    path = coinop.folder / "offsets"
    path.write_bytes(("\ufeff" + "1 0\r\n-1 1\r\n" * 70000 + "oops").encode(encoding))
    with path.open() as offsets:
        run = coinop.start(*pair, stdin=offsets, stdout=subprocess.PIPE, stderr=subprocess.PIPE)
        out, err = run.communicate(timeout=60)
    assert out.splitlines() == ["1 3", "1 1"] * 70000
    assert "line 140001" in err


@pytest.mark.parametrize("line", ["1", "1 2 3", "1.5 2", "x", "1 2x", "1 \0 2", "1 " + "0" * 70000],
                         ids=lambda line: repr(line[:8]))
def test_a_bad_line_is_named_and_ends_the_answers(coinop, pair, line):
    result = coinop(*pair, stdin=f"1 0\n\n{line}\n1 0\n", status=1)
    assert result.stdout == "1 3\n"
    assert "line 3" in result.stderr and len(result.stderr.splitlines()) == 1


def test_each_line_is_answered_before_the_next_is_asked(coinop, pair):
    with coinop.start(*pair, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=1) as run:
        for question, answer in ("1 0\n", "1 3\n"), ("9 9\n", "0 0\n"):
            run.stdin.write(question)
            assert select.select([run.stdout], [], [], 30)[0]
            assert run.stdout.readline() == answer
    assert run.returncode == 0


def test_overlap_names_the_bad_picture(coinop, pair):
    (coinop.folder / "b.png").write_text("not a picture")
    assert_refused(coinop(*pair, stdin="0 0\n", status=1), "b.png", "not a PNG")
