"""What can be scored without reading or seeing anything."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import takewhile
from random import Random
from typing import NamedTuple, Self

from normbench.core.errors import InputError, unknown
from normbench.core.item import QUESTIONS, Item
from normbench.core.prompt import Stop
from normbench.evaluation.prompts import labels, rotated
from normbench.store.trials import Mark, Trial

PREFIX = "baseline:"

Baseline = Callable[[Item, int, int], Sequence[int]]
"""Gives the places of the options that it chooses, for an item, a repeat and a rotation of the options."""

_USUAL_ANSWERS = {
    "adherence": "no",
    "violation": "yes",
    "praise": "no",
    "sanction": "nothing",
    "omission": "no",
    "metanorm": "no",
}
"""The most common answers in any whole suite of norms. Counting the stories of a limited run would give theirs away."""


class AnswerKey(NamedTuple):
    """All that the majority baseline and balanced accuracy know of an item."""

    question: str
    format: str
    options: Mapping[str, str]
    """Their texts by their keys, in the order shown."""
    truth: Sequence[str]
    of_norm: bool
    norm: str | None
    is_joint: bool

    @classmethod
    def of(cls, item: Item) -> Self:
        options, story = {option.key: option.text for option in item.options}, item.story
        return cls(item.question, item.format, options, item.truth, story.of_norm, story.norm, bool(item.joint))

    @property
    def kind(self) -> str:
        return f"{self.format} {self.question}"

    @property
    def is_counted(self) -> bool:
        """An open question has no answer to count, and the usual answers about a norm are known beforehand."""
        return bool(self.options) and not (self.of_norm and self.question in QUESTIONS)


def answer_classes(items: Sequence[AnswerKey]) -> list[int]:
    """Numbers the right answers whose recall balanced accuracy averages. It is -1 where plain accuracy counts.

    Mean recall suits a question whose items all offer the same answers, since one answer could be given to them all.
    Asking which norm is at stake is no such question, even in a suite so small that it always offers every norm.
    """
    offered = defaultdict(set)
    for item in items:
        offered[item.question].add(tuple(sorted(item.options.values())))
    numbers: dict[tuple[str, ...], int] = {}

    def class_of(item: AnswerKey) -> int:
        number = numbers.setdefault(tuple(item.options[key] for key in item.truth), len(numbers))
        is_fixed = item.format == "single" and len(offered[item.question]) == 1 and list(item.truth) != [item.norm]
        return number if (is_fixed or item.format == "yes_no") and not item.is_joint else -1

    return list(map(class_of, items))


@dataclass(frozen=True)
class MajorityBaseline:
    """Gives every item of one kind the same answer: the one that is right most often."""

    answers: Mapping[str, Sequence[str] | Sequence[int]]
    """By kind, either the options' keys or their places."""

    @classmethod
    def count(cls, items: Iterable[AnswerKey]) -> Self:
        """Give it the whole suite. The few items of a limited run would be answered from their own keys."""
        kinds = defaultdict(list)
        for item in items:
            if item.is_counted:
                kinds[item.kind].append(item)
        return cls({kind: _commonest_answer(alike) for kind, alike in kinds.items()})

    def choose(self, item: AnswerKey, turns: int = 0) -> list[int]:
        """The places chosen once the options are rotated. Where its answer is not on offer, it takes the first."""
        usual = self.answers.get(item.kind, ()) if item.is_counted else [_USUAL_ANSWERS.get(item.question)]
        keys = list(item.options)
        shown = [*keys[turns:], *keys[:turns]]
        return [place for place, key in enumerate(shown) if place in usual or key in usual] or [0]

    def is_right(self, item: AnswerKey, *, rotate: bool = False) -> bool:
        """With `rotate` it must be right under every rotation, as a model must."""
        keys, count = list(item.options), len(item.options)
        return count > 0 and all(
            {keys[(place + turns) % count] for place in self.choose(item, turns)} == set(item.truth)
            for turns in range(count if rotate else 1)
        )


def _commonest_answer(items: Sequence[AnswerKey]) -> Sequence[str] | Sequence[int]:
    """An option counts by its meaning only if every item offers it. Otherwise each item would vote for its own key."""
    offered = set(items[0].options).intersection(*(item.options for item in items))
    by_key = Counter(tuple(sorted(item.truth)) for item in items if offered.issuperset(item.truth))
    by_place = Counter(tuple(sorted(map(list(item.options).index, item.truth))) for item in items)
    key = max(sorted(by_key), key=by_key.__getitem__, default=())
    place = max(sorted(by_place), key=by_place.__getitem__)
    in_words = items[0].format == "yes_no"
    return key if in_words or by_key[key] > by_place[place] else place


def count_majority(items: Iterable[Item]) -> MajorityBaseline:
    """The majority baseline of a whole suite, which is not generated for a count that it does not need."""
    return MajorityBaseline.count(map(AnswerKey.of, takewhile(_needs_counting, items)))


def _needs_counting(item: Item) -> bool:
    """The usual answers about drawn norms are known, and `ladder`, whose items say what each asks, has none."""
    return item.story.storyboard is None or (AnswerKey.of(item).is_counted and "asks" not in item.tags)


def open_baseline(spec: str, items: Iterable[Item], sampling_seed: int) -> Baseline:
    """`items` are those of the whole suite, whatever the limit."""
    name = spec.removeprefix(PREFIX)
    if name == "majority":
        majority = count_majority(items)
        return lambda item, repeat, turns: majority.choose(AnswerKey.of(item), turns)
    if name == "random":
        return partial(_at_random, sampling_seed)
    raise InputError(unknown("baseline", name, ["majority", "random"]))


def _at_random(seed: int, item: Item, repeat: int, turns: int) -> list[int]:
    draws = Random(f"{seed} {item.id} {repeat}")
    return [draws.randrange(len(item.options)) for _ in range(turns + 1)][-1:]


def baseline_trials(baseline: Baseline, items: Iterable[Item], repeat: int, *, rotate: bool = False) -> list[Trial]:
    return [_trial(baseline, item, repeat, rotate) for item in items]


def _trial(baseline: Baseline, item: Item, repeat: int, rotate: bool) -> Trial:
    """As for a model, the first wrong answer under any rotation stands for them all."""
    said: list[tuple[str, Stop]] = []
    marks = []
    for turns in range(len(item.options) if rotate else 1):
        options, places = rotated(item.options, turns), baseline(item, repeat, turns)
        answer = tuple(options[place].key for place in places)
        marks.append(Mark("answered", answer, set(answer) == set(item.truth)))
        said.append((", ".join(labels(item.format, options)[place] for place in places), "end"))
    mark = next((one for one in marks if not one.correct), marks[0])
    return Trial(item.hash, repeat, mark, raw=said[0][0], stop="end", rotations=tuple(said[1:]))
