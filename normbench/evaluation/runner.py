"""Runs an experiment's conditions, one after another."""

import warnings
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing, contextmanager
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, get_args

from normbench.core.errors import InputError
from normbench.core.words import printable
from normbench.evaluation.baselines import count_majority
from normbench.evaluation.budget import Budget
from normbench.evaluation.cache import CachedBackend
from normbench.evaluation.cases import stored_cases
from normbench.evaluation.contexts import CAPTIONER, REASONER
from normbench.evaluation.deferred import is_waiting
from normbench.evaluation.driver import Advance, Flow, drive, progress_bar, tracked
from normbench.evaluation.experiment import SUITE_OPTIONS, Experiment
from normbench.evaluation.marking import refresh_marks
from normbench.evaluation.opening import ModelOpener, connected
from normbench.evaluation.planning import Job, plan
from normbench.evaluation.rounds import Rounds, hold
from normbench.models.backend import Backend
from normbench.store.conditions import Condition, save_majority, start_run, stored_conditions, stored_versions
from normbench.store.replies import doubt_replies
from normbench.store.requests import first_requested, has_job
from normbench.store.trials import Outcome, Trial, save_trials, trial_outcomes, withdraw_trials
from normbench.store.workspace import Workspace, is_workspace, now
from normbench.suites.loading import load_suite
from normbench.suites.suite import Suite

if TYPE_CHECKING:
    from normbench.evaluation.assist_choice import Choice
    from normbench.evaluation.cluster import Pool

# Whole families, and enough of them that waiting for a batch's last reply costs little.
_SMALLEST_WINDOW = 96
_STORIES_A_CONNECTION = 6

# A model is stopped if this share of the first trials that it is asked cannot be read.
_FIRST_TRIALS, _NEARLY_ALL = 24, 0.9
_UNREADABLE: tuple[Outcome, ...] = ("unparsed", "truncated")
_LONGEST_QUOTE = 200


@dataclass
class RunSummary:
    """What came of one condition in one run."""

    label: str
    condition: Condition
    outcomes: Counter[Outcome] = field(default_factory=Counter)
    correct: int = 0
    ungraded: int = 0
    waiting: int = 0
    """Trials whose calls are out in a file or a job. They are not stored."""
    failures: Counter[str] = field(default_factory=Counter)
    """The number of failed trials, by reason."""
    replayed: tuple[str, str] | None = None
    """Where the model was asked nothing: when the first and the last of its stored replies came."""
    choice: "Choice | None" = None
    """What `--assist auto` kept."""

    def add(self, trials: Iterable[Trial], count: int = 1) -> None:
        for trial in trials:
            self.outcomes[trial.mark.outcome] += count
            self.correct += count * bool(trial.mark.correct)
            self.ungraded += count * (trial.mark.outcome == "answered" and trial.mark.correct is None)
            if trial.error:
                self.failures[trial.error] += count

    def withdraw(self, trials: list[Trial], reason: str) -> None:
        self.add(trials, -1)
        self.outcomes["failed"] += len(trials)
        self.failures[reason] += len(trials)
        self.waiting = 0

    @property
    def has_unreadable(self) -> bool:
        return any(self.outcomes[name] for name in _UNREADABLE)

    def sentence(self) -> str:
        scored = self.outcomes.total() - self.outcomes["failed"] - self.ungraded
        score = f"{self.correct} of {scored} trials right" if scored else "no trial is scored"
        numbers = [*((name, self.outcomes[name]) for name in get_args(Outcome)), ("waiting", self.waiting)]
        counts = ", ".join(f"{number} {name}" for name, number in numbers if number)
        line = f"{self.label}: {score} ({counts or 'none was asked'})"
        if self.ungraded:
            line += f". Open answers that raters are to grade: {self.ungraded}"
        if self.replayed:
            days = " to ".join(dict.fromkeys(time[:10] for time in self.replayed))
            line += f". No new call was made: the replies date from {days}"
        return f"{line}. {self.choice}" if self.choice else line

    def complaints(self) -> list[str]:
        return [f"{self.label}: {count} trials failed: {reason}" for reason, count in self.failures.most_common(3)]


def suite_of(experiment: Experiment) -> Suite:
    return load_suite(experiment.suite, **experiment.model_dump(include=SUITE_OPTIONS))


def run_experiment(
    experiment: Experiment, suite: Suite, folder: Path, ready: Mapping[str, Backend] | None = None
) -> Iterator[RunSummary]:
    """Yield a summary as each condition ends. A run in rounds that needs another then raises `CallsWaitingError`."""
    with Workspace(folder, create=True) as workspace, _cluster(experiment.ray) as pool:
        budget = Budget(experiment.max_calls)
        rounds = Rounds.of(workspace, budget, experiment)
        play = partial(_run_conditions, experiment, suite, ModelOpener(workspace, budget, ready or {}, pool, rounds))
        yield from rounds.repeat(play) if rounds else play()


def _run_conditions(experiment: Experiment, suite: Suite, opener: ModelOpener) -> Iterator[RunSummary]:
    """Bad input that shows only in a call stops that model alone."""
    workspace, jobs, problems = opener.workspace, plan(experiment, suite, opener), dict[str, str]()
    if opener.rounds:
        opener.rounds.begin([job.condition.id for job in jobs])
    _warn_of_an_edit(workspace, jobs[0].condition)
    save_majority(workspace, suite.hash, count_majority(suite.whole()).answers)
    least = _SMALLEST_WINDOW * (opener.pool.size if opener.pool else 1)
    while jobs:
        job = jobs.pop(0)  # A model's weights are freed with its last job.
        if job.entry.model not in problems:
            try:
                with running(workspace, job.condition.id, job.backends, doubted_too=experiment.allow_unreadable):
                    summary = _run(job, experiment, suite, workspace, least)
                yield summary
            except InputError as error:
                problems[job.entry.model] = str(error)
    if problems:
        raise InputError("\n".join(dict.fromkeys(problems.values())))


def _warn_of_an_edit(workspace: Workspace, condition: Condition) -> None:
    hashes = stored_versions(workspace, condition)
    if hashes and condition.suite_hash not in hashes:
        warnings.warn(
            f"{condition.suite} has changed since it was last run in this workspace. A report gives the results so far "
            "as an earlier version. To bring a model up to date, run it again, which asks only what is new.",
            stacklevel=2,
        )


@contextmanager
def running(
    workspace: Workspace, condition_id: str, backends: Mapping[str, CachedBackend], *, doubted_too: bool = False
) -> Iterator[None]:
    with hold(workspace, condition_id):
        if not is_deferred(backends) and has_job(workspace, condition_id):
            warnings.warn("A batch job holds calls that this run makes again. --batch would fetch them.", stacklevel=2)
        for backend in backends.values():
            backend.begin(condition_id, doubted_too=doubted_too)
        yield


def is_deferred(backends: Mapping[str, CachedBackend]) -> bool:
    return any(backend.deferred for backend in backends.values())


@contextmanager
def _cluster(address: str | None) -> Iterator["Pool | None"]:
    if address is None:
        yield None
        return
    with connected(address):
        from normbench.evaluation.cluster import Pool

        with closing(Pool()) as pool:
            yield pool


def _run(job: Job, experiment: Experiment, suite: Suite, workspace: Workspace, least_window: int) -> RunSummary:
    window = max(least_window, _STORIES_A_CONNECTION * job.entry.concurrency)
    job, summary = _with_assists_chosen(job, experiment, suite, workspace, window)
    if summary.failures or summary.waiting:
        return summary
    settings = job.entry.model_dump(exclude={"model", "reasoner", "name", "prices", "batch_prices"})
    settings |= experiment.model_dump(include={"repeats", "limit", "primary"}) | {"scoring": job.condition.scoring}
    settings |= {"assists_chosen": summary.choice.record()} if summary.choice else {}
    planned = sum(map(job.asks, suite)) * experiment.repeats
    number, in_rounds = start_run(workspace, job.condition, planned, settings), is_deferred(job.backends)
    started = (first_requested(workspace, job.condition.id) if in_rounds else None) or now()
    tested = [job.backends[role] for role in (CAPTIONER, REASONER) if role in job.backends]
    settled = _settled(job, experiment, workspace)
    # The few trials that a sound model left unanswered may well stay so, and say nothing about its server.
    is_watched = not (experiment.allow_unreadable or settled)
    first: list[Trial] = []
    stopped = None
    with progress_bar(job.label, planned, shown=not in_rounds) as advance:
        for ended in drive(_flows(job, experiment.repeats, suite, workspace, settled, advance), job.backends, window):
            trials = [trial for trial in ended if not is_waiting(trial.error)]
            summary.waiting += len(ended) - len(trials)
            save_trials(workspace, number, trials)
            summary.add(trials)
            if is_watched and (stopped or len(first) < _FIRST_TRIALS) and any(one.new_replies for one in tested):
                first += [trial for trial in trials if (trial.made or "") >= started and not trial.error]
                if stopped := stopped or _why_unreadable(first):
                    for backend in tested:
                        backend.halt(stopped)
    if stopped:
        doubt_replies(workspace, [key for backend in tested for key in backend.new_replies])
        withdraw_trials(workspace, number, first, stopped)
        summary.withdraw(first, stopped)
    if (
        tested
        and not (summary.failures or summary.waiting)
        and not any(backend.new_replies for backend in job.backends.values())
    ):
        known = stored_conditions(workspace, [number])[number].provenance
        summary.replayed = (known.first_reply, known.last_reply) if known.first_reply and known.last_reply else None
    return summary


def _with_assists_chosen(
    job: Job, experiment: Experiment, suite: Suite, workspace: Workspace, window: int
) -> tuple[Job, RunSummary]:
    """If the summary has failed or waiting trials, they are of the validation split, and no choice is made yet."""
    summary = RunSummary(job.label, job.condition)
    if not (job.method and job.method.assistance.auto):
        return job, summary
    from normbench.evaluation import assist_choice  # SciPy is slow to import.

    validation = assist_choice.validation_split(experiment, suite, job)
    try:
        summary.choice = assist_choice.choose(job, job.method, validation, workspace, window)
    except assist_choice.UndecidedError as undecided:
        summary.waiting = sum(map(is_waiting, undecided.reasons))
        summary.failures.update(f"while trying assists: {why}" for why in undecided.reasons if not is_waiting(why))
        return job, summary
    return assist_choice.with_choice(job, job.method, summary.choice, validation), summary


def _why_unreadable(trials: list[Trial]) -> str | None:
    """A server that is loading, or a proxy, can answer every call with words that no model said."""
    unreadable = [trial for trial in trials if trial.mark.outcome in _UNREADABLE]
    if len(trials) < _FIRST_TRIALS or len(unreadable) < _NEARLY_ALL * len(trials):
        return None
    example = max(unreadable, key=lambda trial: bool(trial.raw))
    quote = printable(example.raw or example.reasoning or "")[:_LONGEST_QUOTE]
    remedy = "They were cut short, so raise --max-tokens" if example.mark.outcome == "truncated" else "Check the server"
    return (
        f"the model was stopped, since {len(unreadable)} of its first {len(trials)} replies are unreadable, such as "
        f'"{quote}". {remedy}, and run again. If this is really how the model answers, add --allow-unreadable'
    )


def _settled(job: Job, experiment: Experiment, workspace: Workspace) -> set[tuple[str, int]] | None:
    """Under `again`, the trials that are not asked anew, by item and repeat."""
    if experiment.again != "unanswered":
        return set() if experiment.again else None
    refresh_marks(workspace)
    return {trial for trial, outcome in trial_outcomes(workspace, job.condition.id).items() if outcome == "answered"}


def _flows(
    job: Job, repeats: int, suite: Suite, workspace: Workspace, settled: set[tuple[str, int]] | None, advance: Advance
) -> Iterator[Flow[list[Trial]]]:
    rounds = 2 if CAPTIONER in job.backends else 1
    for case in stored_cases(workspace, suite, job.comics):
        items = tuple(filter(job.asks, case.items))
        for repeat in range(repeats if items else 0):
            again = frozenset(item.hash for item in items if settled is not None and (item.hash, repeat) not in settled)
            flow = job.flow(replace(case, items=items, again=again), repeat=repeat)
            yield tracked(flow, rounds, len(items), advance)


def rehearse(experiment: Experiment, suite: Suite, folder: Path, budget: Budget) -> Iterator[Job]:
    """Run each job's flows against the cache alone, so that a dry budget counts the calls still to make."""
    with TemporaryDirectory() as scratch:
        place = folder if is_workspace(folder) else scratch
        with Workspace(place, create=True) as workspace:
            for job in plan(experiment, suite, ModelOpener(workspace, budget)):
                for backend in job.backends.values():
                    backend.begin(job.condition.id, doubted_too=experiment.allow_unreadable)
                chosen, _ = _with_assists_chosen(job, experiment, suite, workspace, _SMALLEST_WINDOW)
                if any(backend in budget.estimates for backend in job.backends.values()):
                    chosen = replace(chosen, flow=job.flow)  # Stand-ins decide nothing, so every assist is counted.
                settled = _settled(job, experiment, workspace)
                flows = _flows(chosen, experiment.repeats, suite, workspace, settled, advance=lambda _: None)
                for _ in drive(flows, job.backends, _SMALLEST_WINDOW):
                    pass
                yield job
