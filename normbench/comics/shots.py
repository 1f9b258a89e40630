"""From panels to shots: where a clip cuts, how things stand after a cut, and what must not change within a shot."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from normbench.comics.geometry import add
from normbench.comics.layout import Body, Layout, lay_out
from normbench.comics.moves import Move, NoWayThrough, grip
from normbench.comics.performance import BOWING, HANDS, reaching
from normbench.comics.walking import moved, obstacles, route, stance
from normbench.staging.storyboard import PANEL, Panel, PlacedProp, Storyboard

_RUN_UPS = (130, 90, 56, 30)
_RUN_UP_IN_A_ROOM = 26
"""Within the floor that the action takes up, so that nobody changes places or nears a wall."""
_ELBOW_ROOM, _IN_THE_CLEAR = 64, 76
_IN_THE_WINGS = 25
_PORTABLE = 130
_ON_THE_SEAT = 4
# How the repertoire's props come into a scene. Any other is there from the start.
_THROWN = ("wrapper", "paper_plane")
_SHOWN_LAST = ("bold_arrow", "falling", "gum_bubble", "juggling_balls")
_TAKING, _ARROW_TO_SHELF = ("bold_arrow", "out"), (-26, 44)


@dataclass(frozen=True)
class Beat:
    """One panel of the story, and the move that leads up to it."""

    panel: Panel
    move: Move | None
    cut: bool
    later: bool
    """The cut is to a later time in the same place."""
    deed: bool


def beats(board: Storyboard) -> Iterator[Beat]:
    panels = _with_continuity(board.panels)
    for before, panel, deed in zip([None, *panels], panels, deeds(board), strict=False):
        same_place = before is not None and _place(before) == _place(panel)
        move = _move(lay_out(before), panel) if before and _continues(before, panel) else None
        if move:
            yield Beat(panel, move, False, False, deed)
        else:
            opening = _opening(panel, before if same_place and not panel.rooms else None, deed)
            yield Beat(panel, _move(opening, panel) if opening else None, True, same_place, deed)


def deeds(board: Storyboard) -> list[bool]:
    """Which panels show a deed: the one after a norm's set-up, or each numbered scene that points to one."""
    return [
        panel.deed not in (None, (0, 0)) if panel.rooms else index in board.deeds
        for index, panel in enumerate(board.panels)
    ]


def _move(start: Layout, end: Panel) -> Move | None:
    with suppress(NoWayThrough):
        return Move(start, lay_out(end))
    return None


def _place(panel: Panel) -> object:
    rooms = [room.setting for room in panel.rooms]
    return panel.setting, panel.palette, panel.mirrored, rooms, lay_out(panel).camera


def _continues(before: Panel, panel: Panel) -> bool:
    """A panel of rooms is a scene of its own. A sign that reads differently, such as a clock, shows a later time."""
    signs = {prop.name: prop.text for prop in before.props}
    same_time = all(signs.get(prop.name, prop.text) == prop.text for prop in panel.props)
    return same_time and not panel.rooms and _place(before) == _place(panel) and not _replaced(before, panel)


def _replaced(before: Panel, panel: Panel) -> bool:
    """Whether someone has gone, and another has their place or their things. That is the next person's turn."""
    here = {one.role for one in panel.figures}
    gone = {body.figure.role: body.frame.origin for body in lay_out(before).bodies if body.figure.role not in here}
    theirs = {prop.name for prop in before.props if str(prop.at).partition(".")[0] in gone}
    taken = (math.dist(body.frame.origin, one) < _ELBOW_ROOM for body in lay_out(panel).bodies for one in gone.values())
    return any(taken) or any(prop.name in theirs for prop in panel.props)


def _with_continuity(given: Sequence[Panel]) -> list[Panel]:
    """A comic may shift a bystander or a seat to make room. In a clip, it is in its later place from the start."""
    panels = list(given)
    for index in reversed(range(len(panels) - 1)):
        panel, following = panels[index], panels[index + 1]
        if _continues(panel, following):
            panel = _bystanders_placed(panel, following)
            for seat in _seats(following, given[index + 1 :]):
                panel = _seat_placed(panel, seat)
            panels[index] = panel
    return panels


def _bystanders_placed(panel: Panel, following: Panel) -> Panel:
    """Someone who is about to look the other way has no part in the deed, and so no reason to move."""
    later = {body.figure.role: body for body in lay_out(following).bodies if body.figure.gaze == "away"}
    bodies = {body.figure.role: body for body in lay_out(panel).bodies}
    places = {
        role: then.frame.origin
        for role, then in later.items()
        if role in bodies and then.figure.pose == bodies[role].figure.pose
        if then.frame.origin != bodies[role].frame.origin
    }
    # A walker whom they would now hide has not yet come so far.
    for x, _ in list(places.values()):
        for role, body in bodies.items():
            if role not in places and body.is_striding and abs(body.frame.origin[0] - x) < _ELBOW_ROOM:
                places[role] = (x - _IN_THE_CLEAR * body.frame.direction, body.frame.origin[1])
    figures = (replace(one, at=places[one.role], shift=(0, 0)) if one.role in places else one for one in panel.figures)
    return replace(panel, figures=tuple(figures))


def _seats(panel: Panel, later: Sequence[Panel]) -> list[PlacedProp]:
    """The fixed props of a panel that someone sits on, then or later."""
    taken = {prop.name for one in later for prop in one.props if _sitter(prop, lay_out(one))}
    return [prop for prop in panel.props if prop.name in taken and lay_out(panel).host(prop) is None]


def _sitter(prop: PlacedProp, layout: Layout) -> Body | None:
    origin = layout.prop_frame(prop).origin
    sitters = (body for body in layout.bodies if body.is_seated and math.dist(body.frame.origin, origin) < _ON_THE_SEAT)
    return next(sitters, None)


def _seat_placed(panel: Panel, seat: PlacedProp) -> Panel:
    layout = lay_out(panel)
    old = next((prop for prop in panel.props if prop.name == seat.name), seat)
    (x, y), (new_x, new_y) = layout.prop_frame(old).origin, layout.prop_frame(seat).origin
    if (x, y) == (new_x, new_y):
        return panel
    sitter = _sitter(old, layout)
    figures = [
        replace(one, at=add(sitter.frame.origin, (new_x - x, new_y - y)), shift=(0, 0))
        if sitter and one == sitter.figure
        else one
        for one in panel.figures
    ]
    props = [replace(old, at=seat.at, shift=seat.shift) if prop is old else prop for prop in panel.props]
    return replace(panel, figures=tuple(figures), props=tuple(props))


def _opening(panel: Panel, before: Panel | None, deed: bool) -> Layout | None:
    """A moment earlier: walkers are some steps back, nobody has begun, and whoever is new to the place is outside."""
    layout = lay_out(panel)
    absent = {one.role for one in panel.figures} - {one.role for one in (before or panel).figures}
    speakers = {balloon.speaker for balloon in panel.balloons}
    props = [_in_hand(prop, layout) if deed and not panel.rooms else prop for prop in panel.props]
    owners = {prop.name: str(prop.at).partition(".")[0] for prop in props}
    props = [prop for prop in props if owners[prop.name] not in absent]
    subject = str(panel.deed).partition(".")[0]
    bodies = []
    for body in (body for body in layout.bodies if body.figure.role not in absent):
        figure, walks = body.figure, body.is_striding
        bows = body.skeleton.torso.turn > BOWING
        acts = bows or figure.reach is not None or figure.role == owners.get(subject, subject)
        if figure.near or figure.role in speakers or (acts and (deed or panel.rooms)):
            body, props = _about_to_act(body, props, layout)
        elif panel.rooms:
            body = replace(body, figure=replace(figure, face="neutral"), sparkles=())
        bodies.append(_run_up(body, layout) if walks else body)
    if bodies == layout.bodies:
        return None
    return Layout(layout.tween(bodies, props=tuple(props), marks=(), balloons=()))


def _in_hand(prop: PlacedProp, layout: Layout) -> PlacedProp:
    """A small thing that someone reaches for has come there in their hand."""
    left, top, right, bottom = layout.panel.art.props[prop.prop].box
    return (max(right - left, bottom - top) * prop.scale < _PORTABLE and grip(prop, layout)) or prop


def _about_to_act(body: Body, props: list[PlacedProp], layout: Layout) -> tuple[Body, list[PlacedProp]]:
    """Someone at rest, with what they are about to raise or throw in their hand, or their hand on what they take."""
    role, earlier = body.figure.role, []
    body = layout.at_rest(body)
    for prop in props:
        if prop.at in (f"{role}.feet", f"{role}.face"):
            if (prop.prop, prop.state) == _TAKING:
                body = reaching(body, HANDS[0], layout.prop_frame(prop).place(_ARROW_TO_SHELF))
            if prop.prop in _SHOWN_LAST:
                continue
            if prop.prop in _THROWN:
                prop = replace(prop, at=f"{role}.{HANDS[0]}", shift=(8, 0))
            elif prop.at == f"{role}.face" and prop.state != "worn":
                prop = grip(prop, layout) or prop
        earlier.append(prop)
    return body, earlier


def _run_up(body: Body, layout: Layout) -> Body:
    """Standing as far back as there is free floor, if there is any."""
    role, (x, y), direction = body.figure.role, body.frame.origin, body.frame.direction
    if layout.panel.rooms:
        return moved(layout.standing(body), (x - _RUN_UP_IN_A_ROOM * body.frame.scale * direction, y), direction)
    end = next(one for one in layout.bodies if one.figure.role == role)
    others = [other.frame.origin[0] for other in layout.bodies if other is not end]
    in_the_way = obstacles([layout], role)
    for distance in _RUN_UPS:
        ground = (x - distance * direction, y)
        start = moved(layout.standing(body), ground, direction)
        crowded = any(0 < (x - other) * direction < distance + _ELBOW_ROOM for other in others)
        is_free = not crowded and not any(one.covers(ground) for one in in_the_way)
        in_sight = -_IN_THE_WINGS < ground[0] < PANEL + _IN_THE_WINGS
        if is_free and in_sight and route(start, end, in_the_way) == [stance(start), stance(end)]:
            return start
    return body
