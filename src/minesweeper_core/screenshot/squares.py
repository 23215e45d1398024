"""Names each square of the board. Glyphs give the digits, and the rules tell blank from hidden."""

from operator import sub

from ..grid import Place
from ..rules.game import FLAG, HIDDEN
from ..work import Work
from .extent import ALIKE, Box, Looks, around
from .glyphs import MARK, OTHER, PLAIN
from .sheet import SURE, Cell, Sheet

BLANK = "0"
_SAME_PIXELS = 9  # the mean difference between two copies of one glyph, at most


def pixel_distance(one: Cell, other: Cell) -> float:
    return sum(map(abs, map(sub, one.pixels, other.pixels))) / len(one.pixels)


def name_squares(sheet: Sheet, box: Box, cut: str) -> Work[tuple[dict[Place, str], set[Place]]]:
    """Each square's character, and the squares that are in doubt."""
    glyphs, doubtful = yield from _glyphs(sheet, box)
    names = {
        place: FLAG if glyph == MARK else str(glyph)
        for place, glyph in glyphs.items()
        if PLAIN < glyph < OTHER
    }
    # Something unknown, such as a button over the board, may hide anything.
    names |= {place: HIDDEN for place, glyph in glyphs.items() if glyph == OTHER}
    patches = yield from _patches(sheet, [place for place, glyph in glyphs.items() if glyph == PLAIN])
    outer = box
    for side in cut:
        outer = outer.moved(side, 1)
    objections = [_objections(patch, names, glyphs, outer) for patch in patches]
    yield None
    opened = Looks(sheet[place].look for place, name in names.items() if name.isdigit())
    hidden = Looks(
        sheet[place].look
        for patch, (against, _) in zip(patches, objections, strict=True)
        if against > 1
        for place in patch
    )
    for patch, (against, _) in zip(patches, objections, strict=True):
        if not against and len(patch) > 5:
            opened.add(sheet[patch[len(patch) // 2]].look)
    # The larger patches come first, as they are surer and say what their neighbours cannot be.
    for patch, (against, asked) in sorted(
        zip(patches, objections, strict=True), key=lambda pair: (-pair[1][0], -len(pair[0]))
    ):
        looks = [sheet[place].look for place in patch[:: len(patch) // 8 + 1]]
        by_look = (
            sum(opened.distance(look) - min(hidden.distance(look), 2 * ALIKE) for look in looks)
            / len(looks)
            / ALIKE
        )
        touches = {names.get(near) for place in patch for near in around(place) if glyphs.get(near) == PLAIN}
        by_rules = (
            3 * against / (2 + asked) ** 0.5 - 0.2 + 0.6 * (HIDDEN in touches) - 0.6 * (BLANK in touches)
        )
        verdict = max(min(by_look, 1), -1) + by_rules - (not hidden.all and not against)
        names |= dict.fromkeys(patch, HIDDEN if verdict > 0 else BLANK)
        if abs(verdict) < 0.25:
            doubtful.update(patch)
        yield None
    return names, doubtful


def _glyphs(sheet: Sheet, box: Box) -> Work[tuple[dict[Place, int], set[Place]]]:
    """An unsure glyph is taken for the sure one that it most resembles, if it resembles one closely."""
    cells, sure = {}, dict[tuple[int, tuple[int, ...]], Cell]()
    for place in box.places():
        cell = cells[place] = sheet[place]
        if cell.glyph != OTHER and cell.chances[cell.glyph] > SURE:
            sure[cell.glyph, (place[0] % 2, place[1] % 2, sum(cell.look.colour) // 60)] = cell
        yield None
    glyphs, doubtful = {}, set()
    for place, cell in cells.items():
        glyphs[place] = cell.glyph
        if sure and (cell.glyph == OTHER or cell.chances[cell.glyph] <= SURE):
            nearest = min(sure.values(), key=lambda other: pixel_distance(cell, other))
            known = max(range(OTHER), key=cell.chances.__getitem__)
            if pixel_distance(cell, nearest) < _SAME_PIXELS or nearest.glyph == known:
                glyphs[place] = nearest.glyph
            if nearest.glyph != known or glyphs[place] == OTHER:
                doubtful.add(place)
            yield None
    return glyphs, doubtful


def _patches(sheet: Sheet, plain: list[Place]) -> Work[list[list[Place]]]:
    """Plain squares that touch and look alike. Each patch is all blank or all hidden."""
    left, patches = set(plain), []
    for first in plain:
        if first in left:
            left.remove(first)
            patch = [first]
            for place in patch:
                look = sheet[place].look
                joined = [
                    near for near in around(place) if near in left and sheet[near].look.distance(look) < ALIKE
                ]
                left.difference_update(joined)
                patch += joined
                yield None
            patches.append(patch)
    return patches


def _objections(
    patch: list[Place], names: dict[Place, str], glyphs: dict[Place, int], outer: Box
) -> tuple[int, int]:
    """How many of the numbers and flags beside a patch forbid it to be blank, and how many there are."""
    inside = set(patch)
    beside = {near for place in patch for near in around(place) if names.get(near, HIDDEN) != HIDDEN}

    def objects(place: Place) -> bool:
        room = [near for near in around(place) if outer.holds(near) and near not in inside]
        return names[place] == FLAG or glyphs[place] > sum(not names.get(near, "").isdigit() for near in room)

    return sum(map(objects, beside)), len(beside)
