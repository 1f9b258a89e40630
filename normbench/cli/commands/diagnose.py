"""`normbench diagnose`: where each model is weakest, and why."""

from __future__ import annotations

import json
import textwrap
from collections.abc import Sequence
from dataclasses import asdict
from typing import TYPE_CHECKING

import typer

from normbench.cli.columns import aligned, tell
from normbench.cli.options import DEFAULT_WORKSPACE, IgnoreRulings, Json, Where, Workspaces
from normbench.core.words import printable
from normbench.reporting.wording import percent, source, variant_name

if TYPE_CHECKING:
    from normbench.reporting.mistakes import Mistake, Weakness

_ROWS_SHOWN = 10
_EXAMPLES_SHOWN = 3
_TEXT_WIDTH = 76


def diagnose(
    workspaces: Workspaces = None, as_json: Json = False, where: Where = None, ignore_rulings: IgnoreRulings = False
) -> None:
    """Rank each model's weaknesses, in seeing and in reasoning.

    Trials are sliced by question, variant, norm, twist and sub-dimension. An
    error from a comic is one of seeing if the model gets the same item right
    from the prose, so run it in text mode too. On ladder, its probes decide.
    No model is called.

    Here --where also takes story, norm, variant and question. It then looks at
    those items alone, and the examples show the story or the model's caption.

    Examples:
      normbench diagnose
      normbench diagnose --where variant=V5
      normbench diagnose --where 'model=*SmolVLM*' --where mode=caption --json
    """
    from normbench.core.errors import InputError
    from normbench.reporting.conditions import label_conditions
    from normbench.reporting.filters import ITEM_FIELDS, factor_of, passing
    from normbench.reporting.mistakes import find_weaknesses
    from normbench.reporting.results import load_results

    folders = workspaces or [DEFAULT_WORKSPACE]
    results = load_results(folders, ignore_rulings=ignore_rulings)
    on_items = [text for text in where or [] if factor_of(text) in ITEM_FIELDS]
    # Filtered afterwards, since a picture mode's errors are told apart by the text mode's trials.
    chosen = passing(results.conditions, [text for text in where or [] if text not in on_items])
    weaknesses = [weakness for weakness in find_weaknesses(results, on_items) if weakness.condition in chosen]
    if not weaknesses:
        place = "in the conditions that --where keeps" if where else "here"
        raise InputError(
            f"{', '.join(map(str, folders))}: no model has answered from a story {place}. "
            "Run one with `normbench run -m MODEL`."
        )
    tell(results.notes)
    if as_json:
        typer.echo(json.dumps({"weaknesses": list(map(asdict, weaknesses))}, indent=2, allow_nan=False))
        return
    sections = []
    for condition, label in label_conditions(results.conditions.values()).items():
        if own := [weakness for weakness in weaknesses if weakness.condition == condition]:
            title = f"{label}, on {label.suite}: answers {source(label.mode)}"
            sections.append(_describe(title, own, results.conditions[condition].story_shown, in_full=bool(on_items)))
    typer.echo("\n\n".join(sections))


def _describe(title: str, weaknesses: Sequence[Weakness], story_shown: bool, *, in_full: bool) -> str:
    from normbench.core.modes import MEDIA_MODES

    failing = [weakness for weakness in weaknesses if weakness.errors]
    if not failing:
        return f"{printable(title)}\n  No errors."
    sense = "Hearing" if failing[0].mode == "speech" else "Seeing"
    rows = [["By", "Value", "Items", "Accuracy", "95% interval", "Balanced", "Errors", sense, "Reasoning"]]
    for one in failing[:_ROWS_SHOWN]:
        interval = f"{one.ci[0]:.0%} to {one.ci[1]:.0%}" if one.ci else "undefined"
        scores = [percent(one.accuracy), interval, percent(one.balanced_accuracy)]
        counts = ["unknown" if count is None else str(count) for count in (one.errors, one.seeing, one.reasoning)]
        rows.append(
            [one.by, variant_name(one.value) if one.by == "variant" else one.value, str(one.items), *scores, *counts]
        )
    saw_pictures = failing[0].mode in MEDIA_MODES
    lines = [printable(title), aligned(rows if saw_pictures else [row[:-2] for row in rows])]
    if len(failing) > _ROWS_SHOWN:
        lines.append(f"  --json lists {len(failing) - _ROWS_SHOWN} more.")
    if saw_pictures:
        verdict = _verdict(failing, sense.lower(), story_shown)
        lines.append(textwrap.fill(verdict, _TEXT_WIDTH, initial_indent="  ", subsequent_indent="  "))
    examples = {one.examples[0].item: one.examples[0] for one in failing[:_EXAMPLES_SHOWN]}
    told = set()
    for mistake in examples.values():
        lines.append(_example(mistake, in_full and mistake.story not in told))
        told.add(mistake.story)
    return "\n".join(lines)


def _verdict(failing: Sequence[Weakness], sense: str, story_shown: bool) -> str:
    if failing[0].seeing is not None:
        by_question = [(one.errors, one.seeing or 0, one.reasoning or 0) for one in failing if one.by == "question"]
        errors, seeing, reasoning = map(sum, zip(*by_question, strict=True))
        rest = f", and {errors - seeing - reasoning:,} unexplained" if errors > seeing + reasoning else ""
        return f"Errors: {seeing:,} of {sense}, {reasoning:,} of reasoning{rest}."
    if story_shown:
        return f"These pictures come with their story, so {sense} cannot be told from reasoning."
    return (
        f"Telling {sense} from reasoning takes a run of the answering model with --mode text and the same settings, "
        "which is shown to beat chance. There is none: run one, or add stories. A model at chance from the text fails "
        "at reasoning, whatever it sees."
    )


def _example(mistake: Mistake, in_full: bool) -> str:
    lines = [mistake.question, f"Answered: {mistake.said}. Right: {', '.join(mistake.truth)}."]
    if in_full:
        read = f"Story: {mistake.story}" if mistake.caption is None else f"Its caption: {mistake.caption}"
        lines[:0] = textwrap.wrap(read, _TEXT_WIDTH)
    return "\n".join([f"\n  For example, {printable(mistake.item)}", *(f"    {printable(line)}" for line in lines)])
