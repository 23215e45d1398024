"""Trains the network of screenshot/glyphs.py on drawn boards: `python -m tools.screenshots.train`.

It needs PyTorch, and Debian's package lists for the fonts. It sees no picture of any real game.
"""

import struct
from multiprocessing import Pool
from pathlib import Path
from random import Random

import torch

from minesweeper_core.cli.pictures import as_picture
from minesweeper_core.screenshot import cells, glyphs
from minesweeper_core.screenshot.lattice import Axis, Lattice

from .boards import draw_screenshot
from .fonts import families
from .scribbles import COVERED, with_pen_lines, with_solver_marks
from .tiles import FLAT_STYLES, STYLES

LOOKS, EPOCHS, BATCH = 20_000, 20, 256
_STEPS = (1, 2, 5, 1)  # the large layers' weights are multiples of these, so that they compress well
_WEIGHTS = Path(glyphs.__file__).with_name("weights.bin")
_LABELS = {".": glyphs.PLAIN, "F": glyphs.MARK, "*": glyphs.MARK, COVERED: glyphs.DRAWN_ON} | {
    str(n): n for n in range(9)
}


def examples(seed: int) -> list[tuple[bytes, int]]:
    """Squares of one look, cut out a little askew, and some cuts that are no square."""
    random = Random(seed)
    rows = ["".join(random.choices("11122233445678FFF*00....", k=7)) for _ in range(6)]
    font = random.choice(random.choice(families(held_out=False)))
    drawn = draw_screenshot(random, font, STYLES + FLAT_STYLES, rows)
    if random.random() < 0.5:
        drawn = with_solver_marks(drawn, random, font)
    if random.random() < 0.3:
        drawn = with_pen_lines(drawn, random)
    picture = as_picture(drawn.picture)
    (left, top, right, bottom), columns, lines = drawn.box, len(drawn.rows[0]), len(drawn.rows)
    width, height = (right - left) / columns, (bottom - top) / lines
    cuts: list[tuple[float, float, float, int]] = []
    for y, row in enumerate(drawn.rows):
        cuts += [
            (x + random.gauss(0, 0.055), y + random.gauss(0, 0.055), 1.0, _LABELS[name])
            for x, name in enumerate(row)
        ]
    for _ in range(6):
        x, y, askew = random.randrange(columns), random.randrange(lines), random.uniform(0.3, 0.7)
        other = random.choice((0, random.random()))
        cuts.append(
            (x + askew, y + other, 1.0, glyphs.OTHER)
            if random.random() < 0.5
            else (x + other, y + askew, 1.0, glyphs.OTHER)
        )
        scale = random.choice((0.33, 0.5, 0.5, 1.5, 2, 2, 3))
        cuts.append(
            (x + random.choice((0, 0.5, random.random())), y + random.choice((0, 0.5)), scale, glyphs.OTHER)
        )
        if top > height and "t" not in drawn.cut:
            cuts += [
                (random.uniform(-1, columns), -random.uniform(1, top / height), 1.0, glyphs.OTHER)
                for _ in range(2)
            ]
    found = []
    for column, line, scale, label in cuts:
        lattice = Lattice(
            Axis(width * scale, left + column * width), Axis(height * scale, top + line * height)
        )
        pixels = cells.sample(picture, lattice, 0, 0)
        if ink := cells.ink_of(pixels, cells.look_of(pixels)):
            found.append((bytes(ink), label))
    return found


def _network() -> torch.nn.Sequential:
    layers, inputs = [], glyphs.INPUTS
    for window, stride, outputs in glyphs.SHAPE:
        layers += [torch.nn.Conv2d(inputs, outputs, window, stride), torch.nn.ReLU()]
        inputs = outputs
    return torch.nn.Sequential(*layers[:-1], torch.nn.Flatten())


def _as_bytes(network: torch.nn.Sequential) -> bytes:
    data = b""
    for layer, step in zip(list(network)[::2], _STEPS, strict=True):
        weights = layer.weight.detach().permute(2, 3, 1, 0).flatten()
        scale = float(weights.abs().max()) / 127
        biases = (layer.bias.detach() * glyphs.UNIT / scale).round().int().tolist()
        numbers = (((weights / scale).round() / step).round() * step).clamp(-127, 127).int().tolist()
        data += struct.pack(f"<f{len(biases)}i{len(numbers)}b", scale, *biases, *numbers)
    return data


def train(found: list[tuple[bytes, int]]) -> bytes:
    inks = torch.frombuffer(bytearray(b"".join(ink for ink, _ in found)), dtype=torch.uint8)
    inks = inks.view(-1, cells.SIDE, cells.SIDE, glyphs.INPUTS).permute(0, 3, 1, 2)
    labels = torch.tensor([label for _, label in found])
    torch.manual_seed(1)
    network = _network()
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, 0.006, total_steps=EPOCHS * (len(found) // BATCH + 1)
    )
    for epoch in range(EPOCHS):
        right = 0
        for batch in torch.randperm(len(found)).split(BATCH):
            guesses = network(inks[batch].float() / glyphs.UNIT)
            optimiser.zero_grad()
            torch.nn.functional.cross_entropy(guesses, labels[batch]).backward()
            optimiser.step()
            schedule.step()
            right += int((guesses.argmax(1) == labels[batch]).sum())
        print(f"Epoch {epoch + 1}: {right / len(found):.2%} of {len(found):,} right", flush=True)
    return _as_bytes(network)


def main() -> None:
    families(held_out=False)
    with Pool() as pool:
        found = [each for look in pool.map(examples, range(LOOKS), 50) for each in look]
    torch.set_num_threads(1)  # so that the weights do not depend on the count of cores
    _WEIGHTS.write_bytes(train(found))


if __name__ == "__main__":
    main()
