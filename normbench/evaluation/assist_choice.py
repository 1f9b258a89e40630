"""`--assist auto`: tries each assist on families that are never scored, and keeps those that help this model.

Nothing but the replies is stored. So a rerun makes the same choice from the cache, and a run in rounds can make it
after its conditions are defined.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from math import ceil
from statistics import fmean
from typing import Any

from normbench.core.errors import InputError
from normbench.core.hashing import digest
from normbench.core.item import Item
from normbench.evaluation.assists import AUTO, VALIDATION_FAMILIES, VALIDATION_ITEMS
from normbench.evaluation.baselines import AnswerKey, answer_classes
from normbench.evaluation.cases import Case, stored_cases
from normbench.evaluation.driver import Flow, drive, progress_bar, tracked
from normbench.evaluation.experiment import Experiment
from normbench.evaluation.planning import Job
from normbench.evaluation.questioning import Method, question_story
from normbench.stats.intervals import balanced_korn_graubard
from normbench.stats.paired import paired_t_of_shares, sign_flip
from normbench.stats.samples import ALPHA
from normbench.store.trials import Trial
from normbench.store.workspace import Workspace
from normbench.suites.loading import load_suite
from normbench.suites.norm import PAPER_NORMS
from normbench.suites.suite import Suite

_SEED_OFFSET = 1_000_000
_MOST_HELD_OUT = 1 / 3
_FEWEST_FAMILIES = 6
_WORDING_OPTIONS = ("language", "comic_language", "prompts", "narration")

Names = tuple[str, ...]
Marks = Mapping[str, float]
"""The share of right answers to each item, by its hash."""


@dataclass(frozen=True)
class Validation:
    suite: Suite
    held_out: frozenset[str] = frozenset()
    """The families that it takes from the suite under test, where they are then not scored."""


def validation_split(experiment: Experiment, suite: Suite, job: Job) -> Validation:
    """New families where they can be generated and drawn, on other norms if there are any. Else some of its own."""
    items = [item for item in suite.whole() if item.format != "open" and job.asks(item)]
    can_be_drawn = all(item.story.of_norm for item in items) and not (job.comics and job.comics.folder)
    if can_be_drawn and (source := _source_of_new_families(suite)):
        wording = {name: getattr(experiment, name) for name in _WORDING_OPTIONS}
        families_each = ceil(VALIDATION_FAMILIES / len(PAPER_NORMS)) if source == "paper" else 1
        fresh = load_suite(source, seed=suite.seed + _SEED_OFFSET, families=families_each, **wording)
        tested = {item.story.norm for item in items}
        closed = [item for item in fresh if item.format != "open" and job.asks(item)]
        families = sorted(_by_family(closed), key=lambda family: family[0].story.norm in tested)
        return Validation(Suite.of_items("validation", _enough(families)))
    families = _by_family(items)
    spare = families[: int(_MOST_HELD_OUT * len(families))]
    if len(spare) < _FEWEST_FAMILIES:
        raise InputError(
            f"--assist auto sets at least {_FEWEST_FAMILIES} families aside to try the assists on, so it needs "
            f"{round(_FEWEST_FAMILIES / _MOST_HELD_OUT)} that have questions with options. "
            f"{suite.name} has {len(families)}. Name the assists yourself."
        )
    taken = _enough(spare)
    return Validation(Suite.of_items("validation", taken), frozenset(item.story.family for item in taken))


def _source_of_new_families(suite: Suite) -> str | None:
    """Of the suites of norms, only `paper` is translated."""
    if suite.factors.keys() & {"language", "comic_language"}:
        return "paper" if suite.name == "paper" else None
    return {"ladder": None, "hard": "hard"}.get(suite.name, "full")


def _by_family(items: Iterable[Item]) -> list[list[Item]]:
    """In an order that owes nothing to the suite's, which may be by topic or by level."""
    families = defaultdict(list)
    for item in items:
        families[item.story.family].append(item)
    return [families[name] for name in sorted(families, key=digest)]


def _enough(families: Sequence[Sequence[Item]]) -> list[Item]:
    taken: list[Item] = []
    for number, family in enumerate(families):
        if number >= VALIDATION_FAMILIES and len(taken) >= VALIDATION_ITEMS:
            break
        taken += family
    return taken


@dataclass(frozen=True)
class Gain:
    """Of some assists over none, on the validation split."""

    assists: Names
    accuracy: float
    ci: tuple[float, float] | None
    p: float
    """One-sided, by flipping the signs of the families' gains."""
    balanced_accuracy: float

    @property
    def helps(self) -> bool:
        """An assist that only moves answers towards the commonest one gains accuracy, and no balanced accuracy."""
        return self.p < ALPHA and self.balanced_accuracy > 0

    def __str__(self) -> str:
        interval = f" [{100 * self.ci[0]:+.1f}, {100 * self.ci[1]:+.1f}]" if self.ci else ""
        return f"{','.join(self.assists)} {100 * self.accuracy:+.1f}{interval}"


@dataclass(frozen=True)
class Choice:
    kept: Names
    gains: tuple[Gain, ...]
    families: int
    items: int

    def __str__(self) -> str:
        return (
            f"{AUTO} kept {' and '.join(self.kept) or 'no assist'}. Points gained on {self.families} validation "
            f"families: {'; '.join(map(str, self.gains))}"
        )

    def record(self) -> dict[str, Any]:
        return {**vars(self), "gains": [vars(gain) for gain in self.gains]}


class UndecidedError(Exception):
    """Some validation trials have no reply, and a choice from the others might change once they do."""

    def __init__(self, reasons: Sequence[str]) -> None:
        self.reasons = reasons


def choose(job: Job, method: Method, validation: Validation, workspace: Workspace, window: int) -> Choice:
    """Assists that help alone are kept together, unless the best of them does as well without the others."""
    cases = list(stored_cases(workspace, validation.suite, job.comics, for_raters=False))
    items = [item for case in cases for item in case.items]
    alone = [(name,) for name in method.assistance.names]
    plain, *assisted = _try(job, method, [(), *alone], cases, window)
    gains = [_gain(names, items, marks, plain) for names, marks in zip(alone, assisted, strict=True)]
    helpful = tuple(gain.assists[0] for gain in gains if gain.helps)
    if len(helpful) > 1:
        gains.append(_gain(helpful, items, _try(job, method, [helpful], cases, window)[0], plain))
    best = max((gain for gain in gains if gain.helps), key=lambda gain: gain.accuracy, default=None)
    return Choice(best.assists if best else (), tuple(gains), len(_by_family(items)), len(items))


def with_choice(job: Job, method: Method, choice: Choice, validation: Validation) -> Job:
    chosen = replace(method, assistance=method.assistance.only(choice.kept))

    def flow(case: Case, repeat: int) -> Flow[list[Trial]]:
        trials = yield from question_story(case, chosen, repeat)
        return [replace(trial, trace=((AUTO, str(choice)), *trial.trace)) for trial in trials]

    return replace(job, flow=flow, held_out=validation.held_out)


def _try(job: Job, method: Method, arms: Sequence[Names], cases: Sequence[Case], window: int) -> list[Marks]:
    def flow(arm: int, case: Case) -> Flow[tuple[int, list[Trial]]]:
        return arm, (yield from question_story(case, replace(method, assistance=method.assistance.only(arms[arm])), 0))

    marks: list[dict[str, float]] = [{} for _ in arms]
    errors = []
    is_live = not any(backend.deferred for backend in job.backends.values())
    with progress_bar(f"{job.label}, trying assists", len(arms) * len(cases), shown=is_live) as advance:
        flows = (tracked(flow(arm, case), 1, 1, advance) for arm in range(len(arms)) for case in cases)
        for arm, trials in drive(flows, job.backends, window):
            marks[arm] |= {trial.item: float(bool(trial.mark.correct)) for trial in trials}
            errors += [trial.error for trial in trials if trial.error]
    if errors:
        raise UndecidedError(errors)
    return list(marks)


def _gain(assists: Names, items: Sequence[Item], marks: Marks, plain: Marks) -> Gain:
    families = _by_family(items)
    first, second = ([fmean(side[item.hash] for item in family) for family in families] for side in (marks, plain))
    test, both_ways = paired_t_of_shares(first, second), sign_flip(first, second).p or 1.0
    gap = test.mean_gap or 0.0
    balanced = round(_balanced(items, marks) - _balanced(items, plain), 12)
    return Gain(assists, gap, test.gap_ci, both_ways / 2 if gap > 0 else 1 - both_ways / 2, balanced)


def _balanced(items: Sequence[Item], marks: Marks) -> float:
    right, questions = [marks[item.hash] for item in items], [item.question for item in items]
    classes = answer_classes(list(map(AnswerKey.of, items)))
    return balanced_korn_graubard(right, [item.story.family for item in items], questions, classes).value or 0.0
