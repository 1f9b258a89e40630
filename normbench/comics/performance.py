"""One person between two poses: they get up, turn, walk, reach for things, and settle into the second pose."""

from __future__ import annotations

import math
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import NamedTuple

from normbench.comics.geometry import Box, Frame, add, bearing, between, part_way
from normbench.comics.layout import Body
from normbench.comics.skeleton import ANKLE, LEG, ArmJoints, Chain, Skeleton, bend_arm, plant, reach
from normbench.comics.walking import Walk, ease, stance
from normbench.staging import art
from normbench.staging.art import Point

HANDS = ("front_hand", "rear_hand")
GESTURE_SECONDS = 0.55
BOWING = 25
"""Degrees of the torso."""

_RISING_SECONDS, _TURNING_SECONDS = 0.45, 0.7
_ARM_SWING = 0.42
"""Degrees for each pixel by which one foot leads the other."""
_ELBOW = 24


class Span(NamedTuple):
    """A stretch of time, in seconds."""

    start: float
    end: float

    def share(self, time: float) -> float:
        if time >= self.end:
            return 1
        return 0 if time <= self.start else (time - self.start) / (self.end - self.start)

    def at(self, share: float) -> float:
        return part_way(self.start, self.end, share)


@dataclass(frozen=True)
class Touch:
    """A hand goes to a point to take or leave something: before its owner walks, or after. None is a pocket."""

    hand: str
    point: Point | None
    before: bool = False


class Performance:
    """What one person does in a move. `begin` fixes when, and `body` then gives them at any time."""

    def __init__(self, start: Body, end: Body, way: Sequence[Point], doorway: Box | None = None) -> None:
        self.start, self.end, self.walk = start, end, Walk(start, end, way)
        self.touches: list[Touch] = []
        self._doorway = doorway
        self.rising = self.walking = self.settling = Span(0, 0)
        self.face_changes = 0.0
        self._busy: Collection[str] = ()
        self._arms: dict[str, list[tuple[float, art.Arm]]] = {}

    @property
    def seconds(self) -> float:
        return sum(self._phases())

    def begin(self, time: float, busy: Collection[str]) -> None:
        """`busy` has the hands that carry something, and so do not swing."""
        before, walking, after = self._phases()
        end = time + before + walking + after
        self.rising = Span(time, time + max(before, _RISING_SECONDS))
        self.settling = Span(end - max(after, GESTURE_SECONDS), end)
        self.walking = Span(time + before, end - after)
        if not self.walk.travels:
            self.walking = Span(time, time + self._shuffle_seconds)
        self.face_changes = self.walking.at(0.3) if self.walk.travels else self.settling.at(0.5)
        self._busy = busy
        self._arms = {hand: self._arm_keys(hand) for hand in HANDS}

    def touching(self, touch: Touch) -> float:
        """When the hand arrives. It does one thing at a time, and goes to a pocket last."""
        if touch.before and self.walk.travels:
            return self.rising.end
        errands = sorted(self._late_touches(touch.hand), key=lambda one: one.point is None)
        return self.settling.at((errands.index(touch) + 1) / (len(errands) + 1))

    def width(self, time: float) -> float:
        """Halfway through a turn, whatever sticks out in front or behind is in line with the body."""
        return abs(self.walk.facing(self.walking.share(time)))

    def body(self, time: float) -> Body:
        start, end = self.start, self.end
        walked, settled = self.walking.share(time), ease(self.settling.share(time))
        frame, skeleton = self._trunk(time)
        arms = [self._arm(hand, skeleton, time) for hand in HANDS]
        skeleton = _narrowed(replace(skeleton, front_arm=arms[0], rear_arm=arms[1]), self.width(time))

        posed, feeling = (end if later else start for later in (settled >= 0.5, time >= self.face_changes))
        looks = posed.frame.direction * posed.head_direction
        if self.walk.travels and 0 < walked < 1 and settled < 0.5:
            looks = self.walk.heading
        # Someone who walks off into the distance turns their back first.
        seen = end if end.figure.back and walked > 0.15 else posed
        figure = replace(end.figure, face=feeling.figure.face, back=seen.figure.back, profile=seen.figure.profile)
        beyond = self._doorway if self._doorway and frame.origin[1] <= self._doorway.bottom else None
        pupils = between(start.pupils, end.pupils, settled)
        return Body(figure, frame, skeleton, looks * frame.direction, pupils, feeling.sparkles, doorway=beyond)

    @property
    def _shuffle_seconds(self) -> float:
        return GESTURE_SECONDS if self.start.frame.direction == self.end.frame.direction else _TURNING_SECONDS

    @property
    def _leaves_a_bow(self) -> bool:
        return self.walk.travels and self.start.skeleton.torso.turn > BOWING

    def _late_touches(self, hand: str) -> list[Touch]:
        late = (touch for touch in self.touches if not (touch.before and self.walk.travels))
        return list(dict.fromkeys(touch for touch in late if touch.hand == hand))

    def _phases(self) -> tuple[float, float, float]:
        """The seconds before the walk, of it, and after it."""
        gestures = 1 + max(len(self._late_touches(hand)) for hand in HANDS)
        if not self.walk.travels:
            return 0, 0, max(self._shuffle_seconds, gestures * GESTURE_SECONDS)
        rises = self.start.is_seated or self._leaves_a_bow or any(touch.before for touch in self.touches)
        before = _RISING_SECONDS if rises else 0
        if gestures > 1:
            return before, self.walk.seconds, gestures * GESTURE_SECONDS
        after = GESTURE_SECONDS if self.end.is_seated else 0 if self.end.is_striding else GESTURE_SECONDS / 2
        return before, self.walk.seconds, after

    def _trunk(self, time: float) -> tuple[Frame, Skeleton]:
        """All but the arms' bend. The feet decide: the hips come down as far as both legs need to reach them."""
        start, end, walk = self.start.skeleton, self.end.skeleton, self.walk
        walked, settled = self.walking.share(time), ease(self.settling.share(time))
        if walk.travels:
            risen = ease(self.rising.share(time))
            leaving, arriving = (body.frame.origin[0] - stance(body)[0] for body in (self.start, self.end))
            ground = add(walk.ground(walked), (leaving * (1 - risen) + arriving * settled, 0))
            height = part_way(part_way(start.torso.origin[1], -LEG - ANKLE, risen), end.torso.origin[1], settled)
        else:
            ground = between(self.start.frame.origin, self.end.frame.origin, ease(walked))
            height = part_way(start.torso.origin[1], end.torso.origin[1], ease(walked))
        facing = walk.facing(walked)
        frame = Frame(ground, walk.scale(ground[1], walked), 1 if facing >= 0 else -1)

        ankles = [frame.local(ankle) for ankle in walk.ankles(walked)]
        legs = ((start.front_leg, end.front_leg), (start.rear_leg, end.rear_leg))
        hips = [part_way(first[0][0], last[0][0], settled) * abs(facing) for first, last in legs]
        for hip, (x, y) in zip(hips, ankles, strict=True):
            height = max(height, y - math.sqrt(max(LEG**2 - (x - hip) ** 2, 0)))
        front_leg, rear_leg = (plant((hip, height), ankle) for hip, ankle in zip(hips, ankles, strict=True))
        bowed = 1 - ease(self.rising.share(time)) if self._leaves_a_bow else 1
        torso = Frame((0, height), turn=part_way(start.torso.turn * bowed, end.torso.turn, settled) * abs(facing))

        def carried(first: Point, last: Point) -> Point:
            return torso.place(between(start.torso.local(first), end.torso.local(last), settled))

        def hung(first: ArmJoints, last: ArmJoints) -> ArmJoints:
            return bend_arm(carried(first.joints[0], last.joints[0]), last.pose)

        nod = part_way(start.head.turn * bowed, end.head.turn, settled)
        return frame, Skeleton(
            torso,
            replace(end.head, origin=carried(start.head.origin, end.head.origin), turn=nod),
            part_way(start.half_width, end.half_width, settled),
            hung(start.front_arm, end.front_arm),
            hung(start.rear_arm, end.rear_arm),
            front_leg,
            rear_leg,
        )

    def _arm_keys(self, hand: str) -> list[tuple[float, art.Arm]]:
        touches = sorted((touch for touch in self.touches if touch.hand == hand), key=self.touching)
        early = touches and self.touching(touches[0]) <= self.settling.start
        keys = [(self.rising.start if early else self.settling.start, _as_bent(arm_of(self.start.skeleton, hand)))]
        for touch in touches:
            time = self.touching(touch)
            frame, skeleton = self._trunk(time)
            target = add(skeleton.torso.origin, (14, -6)) if touch.point is None else frame.local(touch.point)
            keys.append((time, _as_bent(reach(arm_of(skeleton, hand), target)).model_copy(update={"hand": "hold"})))
        return [*keys, (self.settling.end, _as_bent(arm_of(self.end.skeleton, hand)))]

    def _arm(self, hand: str, skeleton: Skeleton, time: float) -> ArmJoints:
        pose = self._arms[hand][0][1]
        if self.walk.travels and hand not in self._busy:
            lead = (skeleton.front_leg[2][0] - skeleton.rear_leg[2][0]) * (-1 if hand == HANDS[0] else 1)
            swinging = art.Arm(angles=(lead * _ARM_SWING, lead * _ARM_SWING + _ELBOW))
            pose = _blend(pose, swinging, ease(self.rising.share(time)))
        for (since, _), (until, key) in pairwise(self._arms[hand]):
            pose = _blend(pose, key, ease(Span(since, until).share(time)))
        return bend_arm(arm_of(skeleton, hand).joints[0], pose)


def arm_of(skeleton: Skeleton, hand: str) -> ArmJoints:
    return skeleton.front_arm if hand == HANDS[0] else skeleton.rear_arm


def reaching(body: Body, hand: str, point: Point) -> Body:
    arm = reach(arm_of(body.skeleton, hand), body.frame.local(point))
    skeleton = replace(body.skeleton, front_arm=arm) if hand == HANDS[0] else replace(body.skeleton, rear_arm=arm)
    return replace(body, skeleton=skeleton)


def _as_bent(arm: ArmJoints) -> art.Arm:
    """The angles that an arm really has, which are not its pose's if it reaches for something."""
    return arm.pose.model_copy(update={"angles": (bearing(arm.joints[0], arm.joints[1]), arm.heading)})


def _blend(start: art.Arm, end: art.Arm, share: float) -> art.Arm:
    pairs = zip(start.angles, end.angles, strict=True)
    angles = tuple(first + ((last - first + 180) % 360 - 180) * share for first, last in pairs)
    return (end if share >= 0.5 else start).model_copy(
        update={"angles": angles, "wrist": part_way(start.wrist, end.wrist, share)}
    )


def _narrowed(skeleton: Skeleton, width: float) -> Skeleton:
    """Arms and knees as they are seen partway through a turn. The feet stay where they are."""

    def arm(joints: ArmJoints) -> ArmJoints:
        shoulder, elbow, wrist = ((x * width, y) for x, y in joints.joints)
        return replace(joints, joints=(shoulder, elbow, wrist))

    def leg(joints: Chain) -> Chain:
        hip, knee, ankle = joints
        return hip, (part_way(between(hip, ankle, 0.5)[0], knee[0], width), knee[1]), ankle

    return replace(
        skeleton,
        front_arm=arm(skeleton.front_arm),
        rear_arm=arm(skeleton.rear_arm),
        front_leg=leg(skeleton.front_leg),
        rear_leg=leg(skeleton.rear_leg),
    )
