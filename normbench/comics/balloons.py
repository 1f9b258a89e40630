"""Balloons: their line breaks, a place for each that is clear of faces, signs and the deed, and their lettering."""

from __future__ import annotations

import math
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache, partial
from operator import itemgetter

from PIL import Image, ImageDraw

from normbench.comics.drawing import Drawing
from normbench.comics.geometry import PANEL, Box, Frame, between
from normbench.comics.layout import lay_out
from normbench.comics.lettering import WIDEST_LINE, Type, balloon_type
from normbench.comics.svg import INK, WHITE, disc, outlined, rasterise, restyle, shape, xy
from normbench.core.errors import InputError
from normbench.staging import art
from normbench.staging.art import Point
from normbench.staging.storyboard import SILENCE, Balloon, Panel

# DejaVu's capitals are 20 px high at 28. The smaller sizes are for lines that fit no other way.
_FONT_SIZES = (28, 25, 22)
_CROWDED_FONT_SIZES = (*_FONT_SIZES, 20, 18)
"""A panel with several balloons is generated, so nobody could shorten a line that was refused."""
_PICTOGRAM_SCALES = dict(zip(_CROWDED_FONT_SIZES, (1, 0.85, 0.7, 0.65, 0.6), strict=True))
_TEXT_WIDTHS = (220, 280, 340, 390, WIDEST_LINE)
_CROWDED_WIDTHS = (110, 150, 185)
_CROWDED_PICTOGRAM = 0.7
_PICTOGRAM_SIZE = (204, 100)
_SILENCE_SIZE = (76, 34)
_PADDING = {"speech": (20, 13), "thought": (26, 20), "shout": (31, 25)}
_MARGIN = 14
_TAIL_ROOM = 34
# A lone balloon tries a fine grid of places. Several try a coarse one, and narrower shapes as well.
_FINE_GRID, _COARSE_GRID = (6, 8), (14, 8)
_FARTHEST_OVERHANG = 45
_COST_OF_A_LINE = 60
_BETWEEN_BALLOONS = 3
_SHOUT_FILL = "#fff3d6"
_SHOUT_EDGE = "#b81f1f"
_SPIKE = 15


@dataclass(frozen=True)
class PlacedBalloon:
    """`box` holds the whole balloon but its tail, which ends at `tip`. With no `lines` it shows its pictogram."""

    box: Box
    tip: Point
    lines: tuple[str, ...]
    font_size: int

    @property
    def root(self) -> Point:
        """Where the tail leaves the balloon."""
        x = between(self.tip, self.box.centre, 0.1)[0]
        return min(max(x, self.box.left + 42), self.box.right - 42), self.box.bottom - 18

    @cached_property
    def tail(self) -> list[Box]:
        """In pieces, which narrow towards the tip."""
        return [Box.around([between(self.root, self.tip, step / 8)], 16 - 1.5 * step) for step in range(1, 9)]


@lru_cache(maxsize=16)
def place_balloons(panel: Panel, drawing: Drawing) -> tuple[PlacedBalloon, ...]:
    """The largest lettering that covers nothing, in reading order, with each balloon as near its speaker as can be."""
    for size in _FONT_SIZES if len(panel.balloons) == 1 else _CROWDED_FONT_SIZES:
        choices = []
        for balloon in panel.balloons:
            costs = ((_cost(one, balloon, panel), one) for one in _places(panel, balloon, drawing, size))
            choices.append(sorted(costs, key=itemgetter(0)))
        # A later balloon that is not further along the line starts below the earlier one, or else below its middle.
        for drop in (1, 0.5):
            if best := _cheapest(choices, partial(_can_follow, drop=drop, backwards=panel.writing.right_to_left)):
                return best[1]
    lines = " and ".join(f'the line "{balloon.text}"' for balloon in panel.balloons)
    raise InputError(f"There is no room for {lines}. Shorten it, or move signs out of its way.")


def _cheapest(
    choices: Sequence[Sequence[tuple[float, PlacedBalloon]]],
    can_follow: Callable[[PlacedBalloon, PlacedBalloon], bool],
    earlier: tuple[PlacedBalloon, ...] = (),
    spent: float = 0,
    limit: float = math.inf,
) -> tuple[float, tuple[PlacedBalloon, ...]] | None:
    """Branch and bound over each balloon's places, which are sorted by cost."""
    if not choices:
        return spent, earlier
    best, least_to_come = None, sum(places[0][0] if places else math.inf for places in choices[1:])
    for cost, placed in choices[0]:
        if spent + cost + least_to_come >= limit:
            break
        fits = all(can_follow(one, placed) for one in earlier)
        if fits and (found := _cheapest(choices[1:], can_follow, (*earlier, placed), spent + cost, limit)):
            best, limit = found, found[0]
    return best


def _places(panel: Panel, balloon: Balloon, drawing: Drawing, size: int) -> Iterator[PlacedBalloon]:
    layout = lay_out(panel)
    face = layout.faces[panel.speaker(balloon).role]
    overhead = [box.top - 2 for box in layout.clues if box.left < face.centre[0] < box.right and box.overlap(face)]
    tip = (face.centre[0], min([face.top - 10, *overhead]))
    keep_clear = [*layout.faces.values(), layout.deed, *layout.signs, *layout.clues]
    alone = len(panel.balloons) == 1
    grid = _FINE_GRID if alone else _COARSE_GRID
    for lines, extent in _contents(balloon, panel, drawing, size):
        for box in _positions(extent, _PADDING[balloon.kind], tip, grid):
            over_speaker = box.left - _FARTHEST_OVERHANG <= tip[0] <= box.right + _FARTHEST_OVERHANG
            if (alone or over_speaker) and not any(box.overlap(other) for other in keep_clear):
                yield PlacedBalloon(box, tip, lines, size)


def _can_follow(earlier: PlacedBalloon, later: PlacedBalloon, drop: float, backwards: bool) -> bool:
    """The later one is read second, lower down or further along the line, and neither covers the other or its tail."""
    first, second = earlier.box, later.box
    below = second.top >= first.top + drop * (first.bottom - first.top)
    further = second.right <= first.left if backwards else second.left >= first.right
    in_order = below or (second.top >= first.top and further)
    apart = max(second.top - first.bottom, second.left - first.right, first.left - second.right) >= _BETWEEN_BALLOONS
    if not (in_order and apart):
        return False
    crossed = (earlier.root[0] - later.root[0]) * (earlier.tip[0] - later.tip[0]) < 0
    return not (crossed or any(map(second.overlap, earlier.tail)) or any(map(first.overlap, later.tail)))


def _contents(balloon: Balloon, panel: Panel, drawing: Drawing, size: int) -> Iterator[tuple[tuple[str, ...], Point]]:
    """Each way to break the line, with its width and height."""
    if balloon.text == SILENCE:
        yield (), _SILENCE_SIZE
    elif drawing.lettering == "wordless":
        scale = _pictogram_scale(panel, size)
        yield (), (_PICTOGRAM_SIZE[0] * scale, _PICTOGRAM_SIZE[1] * scale)
    else:
        text, lettering = _set(balloon, panel, drawing, size)
        widths = _TEXT_WIDTHS if len(panel.balloons) == 1 else _CROWDED_WIDTHS + _TEXT_WIDTHS
        for lines in dict.fromkeys(lettering.wrap(text, width) for width in widths):
            yield lines, (max(60, *map(lettering.width, lines)), len(lines) * lettering.line_height(text))


def _set(balloon: Balloon, panel: Panel, drawing: Drawing, size: int) -> tuple[str, Type]:
    text = unicodedata.normalize("NFC", balloon.text)
    return text, balloon_type(text, panel.writing, drawing, size)


def _pictogram_scale(panel: Panel, size: int) -> float:
    return _PICTOGRAM_SCALES[size] * (1 if len(panel.balloons) == 1 else _CROWDED_PICTOGRAM)


def _positions(extent: Point, padding: Point, tip: Point, grid: tuple[int, int]) -> Iterator[Box]:
    width, height = round(extent[0] + 2 * padding[0]), round(extent[1] + 2 * padding[1])
    lowest_top = int(tip[1]) - height - 14
    for left in range(_MARGIN, PANEL - _MARGIN - width + 1, grid[0]):
        for top in range(_MARGIN, lowest_top + 1, grid[1]):
            yield Box(left, top, left + width, top + height)


def _cost(placed: PlacedBalloon, balloon: Balloon, panel: Panel) -> float:
    """A balloon should also keep to its speaker's room. Several should be wide, with all but the last high up."""
    box, cost = placed.box, _awkwardness(placed)
    for room in panel.rooms:
        if room.left <= placed.tip[0] < room.right:
            cost += max(room.left - box.left, box.right - room.right, 0)
    if len(panel.balloons) > 1:
        cost += _COST_OF_A_LINE * len(placed.lines) + (0 if balloon is panel.balloons[-1] else 1.25 * box.top)
    return cost


def _awkwardness(balloon: PlacedBalloon) -> float:
    """Low for a compact balloon that sits just over its speaker."""
    box, (x, y) = balloon.box, balloon.tip
    overhang = max(box.left + 40 - x, x - box.right + 40, 0)
    off_centre = abs(box.centre[0] - x)
    area = (box.right - box.left) * (box.bottom - box.top)
    return 4 * overhang + 0.15 * off_centre + abs(y - box.bottom - _TAIL_ROOM) + area / 400


def add_balloons(image: Image.Image, panel: Panel, drawing: Drawing, spoken: int | None = None) -> None:
    """With `spoken`, only the first so many, in the places that they have among them all."""
    for balloon, placed in zip(panel.balloons[:spoken], place_balloons(panel, drawing), strict=False):
        _add_balloon(image, balloon, placed, panel, drawing)


def _add_balloon(image: Image.Image, balloon: Balloon, placed: PlacedBalloon, panel: Panel, drawing: Drawing) -> None:
    svg = _balloon(placed, balloon.kind)
    if not placed.lines:
        name = "silence" if balloon.text == SILENCE else balloon.pictogram
        svg += Frame(placed.box.centre, _pictogram_scale(panel, placed.font_size)).wrap(art.pictograms()[name].svg)
    # Pictograms are line drawings, so they keep their outlines in the flat style.
    layer = rasterise(restyle(outlined(svg), "ink" if drawing.style == "ink" else "colour"))
    image.paste(layer, mask=layer)
    if not placed.lines:
        return
    pen, (x, y) = ImageDraw.Draw(image), placed.box.centre
    text, lettering = _set(balloon, panel, drawing, placed.font_size)
    weight = 0.7 if balloon.kind == "shout" else 0.25
    for index, line in enumerate(placed.lines):
        drop = (index - (len(placed.lines) - 1) / 2) * lettering.line_height(text)
        pen.text((x, y + drop), line, "black", lettering.font, "mm", stroke_width=weight, **lettering.shaping)


def _balloon(placed: PlacedBalloon, kind: str) -> str:
    box = placed.box
    fill, edge = (_SHOUT_FILL, _SHOUT_EDGE) if kind == "shout" else (WHITE, INK)
    root = placed.root
    if kind == "thought":
        puffs = ((between(root, placed.tip, 0.6), 7), (between(root, placed.tip, 0.95), 4))
        tail = "".join(disc(x, y, radius, fill) for (x, y), radius in puffs)
    else:
        tail = shape(f"M{xy((root[0] - 16, root[1]))}L{xy(placed.tip)}L{xy((root[0] + 16, root[1]))}Z", fill)
    svg = shape(_outline(box, kind), fill) + tail
    return f'<g stroke="{edge}" stroke-width="5">{svg}</g><g stroke="none">{svg}</g>'


def _outline(box: Box, kind: str) -> str:
    if kind == "shout":
        outer, inner = _ring(box, 2), _ring(box, _SPIKE)
        return "M" + "L".join(xy((outer, inner)[index % 2][index]) for index in range(len(outer))) + "Z"
    if kind == "thought":
        points = _ring(box, 10)[::2]
        return f"M{xy(points[-1])}" + "".join(f"A24 24 0 0 1 {xy(point)}" for point in points) + "Z"
    radius = min(32, (box.bottom - box.top) / 2 - 2)
    across, down = box.right - box.left - 4 - 2 * radius, box.bottom - box.top - 4 - 2 * radius
    corner = f"a{radius} {radius} 0 0 1"
    return (
        f"M{box.left + 2 + radius} {box.top + 2}h{across}{corner} {radius} {radius}v{down}{corner} {-radius} {radius}"
        f"h{-across}{corner} {-radius} {-radius}v{-down}{corner} {radius} {-radius}Z"
    )


def _ring(box: Box, inset: float) -> list[Point]:
    """An even number of points, clockwise and about evenly spaced, just inside the box."""
    left, top, right, bottom = box.left + inset, box.top + inset, box.right - inset, box.bottom - inset
    corners = [(left, top), (right, top), (right, bottom), (left, bottom)]
    counts = [2 * math.ceil(length / 40) for length in (box.right - box.left, box.bottom - box.top)] * 2
    return [
        between(corners[side], corners[(side + 1) % 4], step / count)
        for side, count in enumerate(counts)
        for step in range(count)
    ]
