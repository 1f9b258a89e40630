"""`normbench synthesize` and `normbench train`: data for a model's weak spots, and two stages of LoRA training."""

from __future__ import annotations

import json
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer

from normbench.cli.columns import aligned, tell
from normbench.cli.options import DEFAULT_WORKSPACE, Json, WorkspaceDir, option, with_flags
from normbench.core.options import STORIES
from normbench.core.words import printable

if TYPE_CHECKING:
    from normbench.training.comparison import BeforeAndAfter, Interval, Measure
    from normbench.training.synthesis import Synthesis

_STEPS = {
    "generated": "Generated",
    "near_test": "Dropped: near a test item",
    "too_easy": "Dropped: the student is always right",
    "unanswerable": "Dropped: a teacher finds it unanswerable",
    "solved_blind": "Dropped: solved without the story",
    "surplus": "Not needed",
    "kept": "Kept",
}


@with_flags("seed")
def synthesize(
    out: Annotated[Path, option("--out -o", "FILE", "The JSONL file to write.")],
    model: Annotated[
        str | None, option("--model -m", "MODEL", "The student. By default the workspace's only model.")
    ] = None,
    teacher: Annotated[
        list[str] | None, option("--teacher", "MODEL", "Checks items and explains their answers. Repeats.")
    ] = None,
    items: Annotated[int, option("--items", "N", "How many items to aim for.", least=1)] = 500,
    mode: Annotated[Literal["text", "image"], option("--mode", "MODE", "What an item shows: text or image.")] = "text",
    suite: Annotated[
        str | None, option("--suite", "SUITE", "A folder of norm files, in place of the built-in norms.", STORIES)
    ] = None,
    workspace: WorkspaceDir = DEFAULT_WORKSPACE,
    as_json: Json = False,
    **given: Any,
) -> None:
    """Write training data, weighted towards a model's weaknesses.

    New items come from training norms and wordings alone. They are filtered and
    topped up for at most three rounds, with their answers kept balanced. The
    weaknesses are those that `diagnose` shows. A model with no trials in the
    workspace is first measured on the validation split.

    Examples:
      normbench synthesize -o train.jsonl --items 200
      normbench synthesize -o train.jsonl -m hf:my-model --teacher openai:gpt-4o
    """
    from normbench.core.errors import InputError
    from normbench.core.item import QUESTIONS
    from normbench.store.workspace import Workspace
    from normbench.training import synthesis
    from normbench.training.probes import UnfinishedError
    from normbench.training.splits import VALIDATION_FAMILIES, split_norms, validation_suite
    from normbench.training.synthesis import weights_for
    from normbench.training.weaknesses import diagnosed

    if out.is_dir():
        raise InputError(f"{out}: this is a folder. Name a file, such as {out / 'train.jsonl'}.")
    splits = split_norms(suite)
    try:
        student, weak = diagnosed(workspace, model, mode, validation_suite(splits, QUESTIONS, VALIDATION_FAMILIES))
        order = synthesis.Order(
            splits.train,
            items,
            weights_for(weak),
            mode=mode,
            seed=str(given.get("seed", 0)),
            student=student,
            teachers=teacher or (),
        )
        with Workspace(workspace) as opened:
            made = synthesis.synthesize(order, opened, out)
    except UnfinishedError as error:
        tell([f"Stopped: {error}. Run the same command again to go on."])
        raise typer.Exit(1) from error
    typer.echo(json.dumps(asdict(made), indent=2) if as_json else _describe(made))
    if not made.items:
        tell([f"No item passed the filters, so {out} was not written."])
    else:
        tell([f"Wrote {made.items:,} items and {sum(made.explanations.values()):,} explanations to {out}."])


def _describe(made: Synthesis) -> str:
    rounds = list(map(asdict, made.rounds))
    rows = [["", *(f"Round {number}" for number in range(1, len(rounds) + 1))]]
    for step, title in _STEPS.items():
        rows.append([title, *("not asked" if one[step] is None else f"{one[step]:,}" for one in rounds)])
    sections = [f"Items\n{aligned(rows)}"]
    if made.answers:
        answers = [[name, ", ".join(f"{key} {n:,}" for key, n in each.items())] for name, each in made.answers.items()]
        sections.append(f"Right answers\n{aligned(answers)}")
    if made.explanations:
        kept = [[printable(teacher), f"{count:,}"] for teacher, count in made.explanations.items()]
        sections.append(f"Explanations that end in the right answer\n{aligned(kept)}")
    return "\n\n".join(sections)


def train(
    config: Annotated[Path, option("--config", "FILE", "The training file.")],
    workspace: WorkspaceDir = DEFAULT_WORKSPACE,
    as_json: Json = False,
) -> None:
    """Train a local model on its weaknesses, and measure the change.

    Each stage measures the model on held-out norms, synthesizes data and trains
    a LoRA adapter: stage one supervised, stage two with GRPO and distillation.
    Stop it at any time; the same command goes on from the last checkpoint. For
    several GPUs, start it with `accelerate launch -m normbench train`.

    Examples:
      normbench train --config analysis/training/smolvlm-text.yaml
    """
    from normbench.core.errors import require_extra
    from normbench.training.plan import read_plan

    plan = read_plan(config)
    require_extra("train", "torch", "transformers", "peft")
    from normbench.training import whole_run
    from normbench.training.probes import UnfinishedError

    try:
        trained = whole_run.train(plan, config.stem, workspace)
    except UnfinishedError as error:
        tell([f"Stopped: {error}. Run the same command again to go on."])
        raise typer.Exit(1) from error
    if trained is None:
        return
    if as_json:
        typer.echo(json.dumps({"adapter": str(trained.adapter), **asdict(trained.comparison)}, indent=2))
        return
    typer.echo(_before_and_after(trained.comparison))
    typer.echo(printable(f"Curves: {trained.curves}"))
    best = trained.comparison.best
    changes = "" if any(cost.arm == best for cost in trained.comparison.costs) else ", so the adapter changes nothing"
    typer.echo(printable(f"Best on validation: {best}{changes}. Run it with: -m hf:{trained.adapter}"))


def _before_and_after(comparison: BeforeAndAfter) -> str:
    costs = [["Stage", "Steps", "Tokens", "Minutes", "CPU minutes"]]
    for cost in comparison.costs:
        minutes = [f"{seconds / 60:.1f}" for seconds in (cost.seconds, cost.cpu_seconds)]
        costs.append([cost.arm, f"{cost.steps:,}", f"{cost.tokens:,}", *minutes])
    return "\n\n".join([f"Training\n{aligned(costs)}", *map(_measure, comparison.measures), ""]).removesuffix("\n")


def _measure(measure: Measure) -> str:
    scale, digits, unit = (100, 1, ", %") if "accuracy" in measure.metric else (1, 3, "")

    def shown(value: float | None, ci: Interval, sign: str = "") -> list[str]:
        value_text, *ends = (f"{scale * one:{sign}.{digits}f}" for one in (value or 0, *(ci or ())))
        return [value_text, f"[{', '.join(ends)}]" if ci else "[undefined]"]

    rows = [[score.arm, *shown(score.value, score.ci)] for score in measure.scores]
    rows += [[f"{one.arm}, minus {one.against}", *shown(one.value, one.ci, "+")] for one in measure.changes]
    return f"{printable(measure.on)}: {measure.metric}{unit} [95% interval, n = {measure.clusters}]\n{aligned(rows)}"
