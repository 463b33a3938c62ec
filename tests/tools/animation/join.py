"""Usage: join.py FRAMES_PROGRAM OUT.gif. Two of the tests' recordings, side by side."""

import subprocess
import sys

from PIL import Image

# Each game's scenes, by their first ticks.
SCENES = {"invaders-arcade": (6460, 22200), "drift-arcade": (5200, 15950)}
SIZE, GAP = (320, 240), 4
FRAMES_A_SCENE, TICKS_A_FRAME = 80, 3


def scene(program, game, tick):
    pixels = subprocess.check_output([program, f"tests/unit/replay/recordings/v2-{game}-ending.rec",
                                      *map(str, (tick, FRAMES_A_SCENE, TICKS_A_FRAME))])
    length = len(pixels) // FRAMES_A_SCENE
    return [Image.frombytes("RGB", SIZE, pixels[at:at + length], "raw", "BGRX")
            for at in range(0, len(pixels), length)]


def main(program, path):
    """The frames are one tall picture at first, so that they come to share a palette."""
    count = FRAMES_A_SCENE * len(SCENES["drift-arcade"])
    width, height = 2 * SIZE[0] + GAP, SIZE[1]
    strip = Image.new("RGB", (width, count * height))
    for side, (game, ticks) in enumerate(SCENES.items()):
        shown = (each for tick in ticks for each in scene(program, game, tick))
        for number, frame in enumerate(shown):
            strip.paste(frame, (side * (SIZE[0] + GAP), number * height))
    strip = strip.quantize(255, Image.Quantize.MAXCOVERAGE, dither=Image.Dither.NONE)
    first, *rest = (strip.crop((0, top, width, top + height))
                    for top in range(0, strip.height, height))
    first.save(path, save_all=True, append_images=rest, loop=0, optimize=False,
               duration=1000 * TICKS_A_FRAME // 60)


if __name__ == "__main__":
    main(*sys.argv[1:])
