"""A training file from start to finish: the checks, the rounds, the comparison, and the curves of every stage."""

import shutil
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from datetime import timedelta
from pathlib import Path

import pandas as pd
import torch
from accelerate import PartialState
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator
from safetensors.torch import load_file, save

from normbench.core.errors import InputError
from normbench.core.files import replacing, user_path
from normbench.core.item import Item
from normbench.core.prompt import Prompt
from normbench.evaluation.prompts import messages, question
from normbench.models.backend import ModelSettings
from normbench.models.loading import open_backend
from normbench.models.local.architectures import features_kept_in
from normbench.models.local.encoder import TooLongError
from normbench.models.local.loading import kind_of
from normbench.models.local.quiet import quiet
from normbench.models.local.source import find_source
from normbench.suites.ladder.stories import PAIRS
from normbench.suites.loading import load_suite
from normbench.training import folders
from normbench.training.comparison import BeforeAndAfter, HeldOut, compare
from normbench.training.examples import context_parts
from normbench.training.ladder import STRANDS, TOP_LEVEL, held_out_deeds, ladder_levels, within_context
from normbench.training.plan import LOCAL, Plan, read_general
from normbench.training.rounds import Course, train_rounds
from normbench.training.student import load_frozen, training_dtype

_LONGEST_WAIT = timedelta(days=1)
"""The other processes wait while the first one measures and synthesizes."""


@dataclass(frozen=True)
class Trained:
    adapter: Path
    curves: Path
    comparison: BeforeAndAfter


def train(plan: Plan, name: str, workspace: Path) -> Trained | None:
    """Train, or go on training, in `workspace/training/name`. Under accelerate, only the first process has a result."""
    on_cpu = not (torch.cuda.is_available() or torch.mps.is_available())
    processes = PartialState(cpu=on_cpu, timeout=_LONGEST_WAIT)
    course = Course.of(plan, name, user_path(workspace))
    tests = list(_tests(plan))
    _check(plan, [course.validation.name, *(test.name for test in tests)])
    with features_kept_in(course.features):
        arms = train_rounds(course)
        if not processes.is_main_process:
            return None
        trained = {arm.name: arm.folder for arm in arms if arm.folder}
        if not trained:
            raise InputError(f"No item was left to train on. See {course.folder}, and set drop_easy: false.")
        adapter, curves = course.folder / "adapter", course.folder / "curves.png"
        draw_curves({arm: folders.read_log(folder) for arm, folder in trained.items()}, curves)
        comparison = compare(course, arms, tests)
    _keep_best(trained, comparison.best, adapter)
    folders.write_json(course.folder / "comparison.json", asdict(comparison))
    return Trained(adapter, curves, comparison)


def _tests(plan: Plan) -> Iterator[HeldOut]:
    if (ladder := plan.ladder) and ladder.test_pairs:
        yield HeldOut(held_out_deeds(ladder.cells, ladder.test_pairs))
        if ladder.levels[-1] < TOP_LEVEL:
            above = ladder_levels(ladder.strands, [ladder.levels[-1] + 1], ladder.test_pairs)
            yield HeldOut(within_context(above, _fits(plan)) if plan.mode == "text" else above)
    for one in plan.compare:
        suite = load_suite(one.suite, limit=one.limit, families=one.families)
        if one.levels:
            suite = replace(ladder_levels(STRANDS, one.levels, one.families or PAIRS), limit=suite.limit)
        yield HeldOut(suite, one.style)


def _fits(plan: Plan) -> Callable[[Item], bool]:
    encoder = load_frozen(plan.model, plan, training_dtype(plan)).encoder

    def fits(item: Item) -> bool:
        try:
            with quiet():
                encoder.requests(0, Prompt(messages(context_parts(item, "text")), (question(item, scored=True),)), [0])
        except TooLongError:
            return False
        return True

    return fits


def _keep_best(trained: Mapping[str, Path], best: str, adapter: Path) -> None:
    """Where no arm beat the starting model, the adapter is all zeros, and so changes nothing."""
    source = trained.get(best) or next(iter(trained.values()))
    weights = load_file(source / folders.ADAPTER_WEIGHTS)
    if best not in trained:
        weights = {name: torch.zeros_like(tensor) for name, tensor in weights.items()}
    with replacing(adapter / folders.ADAPTER_WEIGHTS) as file:
        file.write(save(weights, {"format": "pt"}))
    shutil.copyfile(source / folders.ADAPTER_CONFIG, adapter / folders.ADAPTER_CONFIG)


def _check(plan: Plan, suites: list[str]) -> None:
    """Whatever can be found wrong now is not left to end a run after hours of training."""
    kind = kind_of(find_source(plan.model.removeprefix(LOCAL)))
    if plan.mode == "image" and kind != "vision":
        raise InputError(f"{plan.model} takes no images. Use mode: text, or a vision-language model.")
    if not open_backend(plan.model, plan.settings).probabilities:
        raise InputError(
            f"{plan.model} always thinks first, and training teaches bare answers. Name its instruct version."
        )
    if len(set(suites)) < len(suites):
        raise InputError(f"compare names one suite twice: {', '.join(suites)}. Keep one of each.")
    if plan.start_from:
        if not folders.is_finished(plan.start_from):
            raise InputError(f"{plan.start_from}: start_from takes the folder of a finished stage, such as stage-one.")
        trained_from = folders.read_json(plan.start_from / folders.ADAPTER_CONFIG)["base_model_name_or_path"]
        if trained_from != find_source(plan.model.removeprefix(LOCAL)).location:
            raise InputError(f"{plan.start_from} was trained from {trained_from}. Name that as the model.")
        needs_stage_one = plan.stage_two and plan.stage_two.against_stage_one and not plan.stage_one
        if needs_stage_one and "reward" in folders.read_log(plan.start_from)[0]:
            raise InputError(f"{plan.start_from} is a stage two, so there is no stage one to do more of.")
    read_general(plan.general)
    of_stage_two = (plan.stage_two.judge, plan.stage_two.distillation.teacher) if plan.stage_two else ()
    for spec in filter(None, (*plan.teachers, *of_stage_two)):
        open_backend(spec, ModelSettings())


_SMOOTHING = 0.1
"""The share of a stage's steps that each point of the bold line averages."""
_STAGE_TWO = {
    "Share of sampled answers right": "rewards/answer/mean",
    "The judge's score": "rewards/judge/mean",
    "KL divergence from the teacher": "distillation",
}


def draw_curves(logs: Mapping[str, Sequence[Mapping[str, float]]], path: Path) -> None:
    """`logs` has each arm's steps. GRPO's own loss is near zero by construction, so its reward is drawn instead."""
    panels: dict[str, dict[str, pd.Series]] = {}
    for arm, steps in logs.items():
        log = pd.DataFrame(steps).set_index("step")
        shown = {"Supervised loss": "loss"} if "reward" not in log else _STAGE_TWO
        for title, column in shown.items():
            if column in log:
                panels.setdefault(title, {})[arm] = log[column]

    figure = Figure(figsize=(4.2 * len(panels), 3.8), dpi=130, layout="constrained")
    colours = {arm: f"C{number}" for number, arm in enumerate(logs)}
    for axes, (title, lines) in zip(figure.subplots(1, len(panels), squeeze=False)[0], panels.items(), strict=True):
        for arm, values in lines.items():
            smooth = values.rolling(max(int(_SMOOTHING * len(values)), 1), center=True, min_periods=1).mean()
            axes.plot(values, ".", color=colours[arm], alpha=0.25, markersize=4)
            axes.plot(smooth, color=colours[arm], label=arm)
        axes.set(title=title, xlabel="Step")
        axes.set_ylim(bottom=0)
        axes.xaxis.set_major_locator(MaxNLocator(integer=True))
        axes.spines[["top", "right"]].set_visible(False)
        axes.legend(frameon=False, loc="upper center", bbox_to_anchor=(0.5, -0.18))
    with replacing(path) as file:
        figure.savefig(file, format="png")
