"""What must hold between the panels of every clip: nobody slides, jumps or passes through a wall."""

import math
from dataclasses import replace
from itertools import pairwise

import pytest
from support.boards import STAGED_NORMS, families, twisted_pairs

from normbench.comics.drawing import Drawing
from normbench.comics.film import FPS, Film
from normbench.comics.layout import Layout
from normbench.comics.shots import beats
from normbench.staging.storyboard import Storyboard
from normbench.suites.loading import load_suite

FEET = ("front_foot", "rear_foot")
THIGH, SHIN = 53, 50
# Pixels a frame. Someone at the front of the stage is 270 tall, and covers 24 a frame in a hurry.
FASTEST = {"hip": 26, "face": 36, "front_foot": 45, "rear_foot": 45, "front_hand": 65, "rear_hand": 65, "prop": 65}


def board(norm, variant):
    return next(families(norm, 1))[variant]


def shots(story):
    """For each shot, the layout of each frame that differs from the one before."""
    film = Film(story, Drawing())
    for first, last in pairwise([*film.cuts, len(film.stills)]):
        stills = film.stills[first:last]
        changed = [still for before, still in pairwise([None, *stills]) if not before or before.shows != still.shows]
        yield [Layout(still.scene) for still in changed]


def people(layout):
    return {body.figure.role: body for body in layout.bodies}


def track(frames, role):
    return [people(layout)[role] for layout in frames if role in people(layout)]


def with_changes(panel, role, **changes):
    return replace(panel, figures=tuple(replace(one, **changes) if one.role == role else one for one in panel.figures))


@pytest.fixture(scope="module", params=[*STAGED_NORMS, "hard", "ladder", "customs"])
def stories(request, count):
    if request.param == "hard":
        return [twisted.storyboard for _, _, twisted in twisted_pairs(1)][:: count(13, 1)]
    if request.param in ("ladder", "customs"):
        every = [story.storyboard for story, _ in load_suite(request.param, families=count(1, 4)).stories()]
        return every[:: count(4, 1)]
    variants = count(("V2", "V4b"), ("V1", "V2", "V3", "V4a", "V4b", "V5"))
    return [family[variant] for family in families(request.param, count(1, 6)) for variant in variants]


@pytest.fixture(scope="module")
def filmed(stories):
    return [shot for story in stories for shot in shots(story)]


def test_nobody_and_nothing_jumps(filmed):
    for before, after in (pair for shot in filmed for pair in pairwise(shot)):
        for role in people(before).keys() & people(after).keys():
            for part in FASTEST.keys() - {"prop"}:
                moved = math.dist(people(before)[role].part(part), people(after)[role].part(part))
                assert moved <= FASTEST[part], (role, part)
        places = {prop.name: before.prop_frame(prop).origin for prop in before.panel.props}
        for prop in (prop for prop in after.panel.props if prop.name in places):
            assert math.dist(places[prop.name], after.prop_frame(prop).origin) <= FASTEST["prop"], prop.name


def test_legs_keep_their_length(filmed):
    for body in (body for shot in filmed for layout in shot for body in layout.bodies):
        for hip, _, ankle in (body.skeleton.front_leg, body.skeleton.rear_leg):
            assert math.dist(hip, ankle) <= THIGH + SHIN + 0.5


def test_whoever_is_on_their_feet_has_one_planted(stories):
    """A step can end between two frames, so both feet may move then. If they do so twice in a row, that is a slide."""
    for move in (beat.move for story in stories for beat in beats(story) if beat.move):
        frames = [Layout(move.at(index / FPS)) for index in range(math.ceil(move.seconds * FPS) + 1)]
        for role in people(frames[0]):
            sliding = [
                all(math.dist(before.part(foot), after.part(foot)) > 0.01 for foot in FEET)
                and not (before.is_seated and after.is_seated)
                for before, after in pairwise(track(frames, role))
            ]
            assert not any(map(all, pairwise(sliding))), role


def test_nobody_passes_through_a_wall_or_through_anyone(filmed):
    for before, after in (pair for shot in filmed for pair in pairwise(shot)):
        for role in people(before).keys() & people(after).keys():
            (x, y), (next_x, next_y) = (people(one)[role].frame.origin for one in (before, after))
            for prop in after.panel.props:
                middle, sill = after.prop_frame(prop).origin
                if prop.prop == "party_wall":
                    assert (x < middle) == (next_x < middle) and abs(next_x - middle) > 50 * prop.scale
                elif prop.prop in ("door", "doorway", "front_door") and (y < sill) != (next_y < sill):
                    assert prop.state != "closed" and abs(next_x - middle) < 30
            for other in (one for name, one in people(after).items() if name != role):
                assert abs(other.frame.origin[0] - next_x) > 25 or abs(other.frame.origin[1] - next_y) > 4


def test_someone_who_has_bowed_stands_up_before_turning_to_leave():
    story = next(story for story, _ in load_suite("customs").stories() if story.id == "greeting-2-b")
    faces = [body.part("face") for body in track(list(shots(story.storyboard))[1], "second")]
    assert max(math.dist(*two) for two in pairwise(faces)) <= FASTEST["face"]


def test_a_walker_lifts_each_foot_in_turn_and_swings_the_opposite_arm():
    start = board("littering", "V3").panels[2]
    here, there = (with_changes(start, "actor", at=(x, 500), facing="right", pose="stand") for x in (90, 400))
    _, walk = beats(Storyboard((replace(here, props=()), replace(there, props=()))))
    bodies = track([Layout(walk.move.at(index / 48)) for index in range(int(walk.move.seconds * 48))], "actor")
    floor = bodies[0].part(FEET[0])[1]

    stepping = []
    for before, body, after in zip(bodies, bodies[1:], bodies[2:], strict=False):
        for foot in FEET:
            if before.part(foot)[0] + 1 < body.part(foot)[0] < after.part(foot)[0] - 1:
                assert body.part(foot)[1] < floor - 0.5
                stepping.append(foot)
    assert sum(one != other for one, other in pairwise(stepping)) >= 4
    for body in bodies[len(bodies) // 3 : len(bodies) * 2 // 3]:
        shoulder, elbow, _ = body.skeleton.front_arm.joints
        assert (body.part(FEET[0])[0] - body.part(FEET[1])[0]) * (elbow[0] - shoulder[0]) <= 0


def test_the_latecomer_comes_in_by_the_door_after_the_clock_has_changed():
    _, arrival, _ = shots(board("punctuality", "V3"))
    bodies = track(arrival, "actor")

    assert {prop.text for layout in arrival for prop in layout.panel.props if prop.name == "clock"} == {"9:25"}
    assert bodies[0].box.right < bodies[0].doorway.left
    assert bodies[-1].doorway is None


def test_someone_who_leaves_turns_and_walks_out_of_the_frame():
    with_all = board("littering", "V3").panels[2]
    without = replace(with_all, figures=tuple(one for one in with_all.figures if one.role != "third"))
    (shot,) = shots(Storyboard((with_all, without)))
    first, *_, last = track(shot, "third")

    assert last.box.right < 0 or last.box.left > 512
    assert (last.frame.origin[0] - first.frame.origin[0]) * last.frame.direction > 0


@pytest.mark.parametrize(("state", "expected"), [("closed", 2), ("open", 1)])
def test_only_an_open_door_lets_someone_in_without_a_cut(state, expected):
    outside = board("knocking", "V1").panels[0]
    outside = replace(outside, props=tuple(replace(prop, state=state) for prop in outside.props))
    inside = with_changes(outside, "actor", at="door.inside", shift=(-50, 0))

    assert len(list(shots(Storyboard((outside, inside))))) == expected


def test_the_wrapper_leaves_a_hand_and_falls_to_the_grass():
    shot, _ = shots(board("littering", "V3"))
    hands = [[layout.point(f"actor.{hand}") for hand in ("front_hand", "rear_hand")] for layout in shot]
    held = [
        min(math.dist(hand, layout.point("wrapper")) for hand in pair) < 25
        for layout, pair in zip(shot, hands, strict=True)
    ]
    heights = [layout.point("wrapper")[1] for layout in shot[held.index(False) :]]

    assert held[0] and not any(held[held.index(False) :])
    assert heights == sorted(heights) and len(set(heights)) >= 6
    assert heights[-1] == 484


@pytest.mark.parametrize(("norm", "variant", "thing"), [("seat", "V2", "bus_seat"), ("queueing", "V3", "third")])
def test_what_a_comic_shifts_to_make_room_stays_put(norm, variant, thing):
    story = board(norm, variant)
    target = "third.feet" if thing == "third" else thing

    assert len({Layout(panel).point(target) for panel in story.panels[:3]}) == 2
    assert len({round(layout.point(target)[0]) for layout in next(shots(story))}) == 1


def test_in_ladder_nobody_turns_or_changes_places_within_a_scene():
    """Who sees what follows from these, so a clip must say no more and no less than the panel."""
    for story, _ in load_suite("ladder", limit=6).stories():
        for panel, shot in zip(story.storyboard.panels, shots(story.storyboard), strict=True):
            rows = [sorted(layout.bodies, key=lambda body: body.frame.origin) for layout in (Layout(panel), *shot)]
            assert len({tuple((body.figure.role, body.frame.direction) for body in row) for row in rows}) == 1


def test_a_witness_who_misses_the_deed_has_turned_away_before_it_begins():
    checked = 0
    for story in (twisted.storyboard for twist, _, twisted in twisted_pairs(1) if twist == "unseen"):
        _, deed, *_ = beats(story)
        end = people(Layout(deed.panel))["witness"]
        if end.figure.facing == "away" and not deed.cut:
            frames = [Layout(deed.move.at(index / FPS)) for index in range(int(deed.move.seconds * FPS))]
            at_first = people(frames[0])["actor"].part("front_hand")
            for now in map(people, frames):
                if math.dist(now["actor"].part("front_hand"), at_first) > 1:
                    assert now["witness"].frame.direction == end.frame.direction
                    checked += 1
    assert checked


def test_in_customs_every_deed_is_seen_being_done():
    for story, _ in load_suite("customs", families=2).stories():
        deeds = [beat for beat in beats(story.storyboard) if beat.deed]

        assert deeds[-1].panel.description == story.storyboard.panels[-1].description
        assert all(beat.move for beat in deeds), story.id
