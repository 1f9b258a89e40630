"""Every option of a run, declared once: its type, its default, its bounds and its flag.

A field's name is its key in an experiment file and its keyword in Python. The command line makes its flags from these
classes, and `Experiment` and `ModelSettings` inherit them and so check them. This module must stay quick to import.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple

from normbench.core.modes import MODES

# The groups of flags in a command's help.
STORIES = "Stories"
COMICS = "Comics"
ASKING = "Asking"
HOSTED = "Hosted models"
LOCAL = "Local models"
ABLATIONS = "Ablations"
ROUNDS = "Calls in batches"

_MODES_HELP = (
    f"{', '.join(MODES)}. Repeats, or takes commas. By default text and caption, or text if the suite has no pictures."
)


class Flag(NamedTuple):
    value: str | None
    """What stands for the value in the help."""
    help: str
    group: str | None = None
    spelling: str | None = None
    """By default it is the field's name, with dashes."""


class Bounds:
    """Those of pydantic's `Field`. It follows the protocol of annotated-types, so that neither is imported yet."""

    __is_annotated_types_grouped_metadata__ = True

    def __init__(self, **bounds: Any) -> None:
        self._bounds = bounds

    def __iter__(self) -> Iterator[object]:
        from pydantic import Field

        return iter(Field(**self._bounds).metadata)


@dataclass(frozen=True, kw_only=True)
class SuiteOptions:
    suite: Annotated[
        str, Flag("SUITE", "paper, full, hard, mind, ladder, customs, norm files, study:DIR or FORMAT:PATH.", STORIES)
    ] = "paper"
    seed: Annotated[int, Flag("N", "Seeds casts, wordings and staging.", STORIES)] = 0
    families: Annotated[int | None, Bounds(ge=1), Flag("N", "Families for each norm.", STORIES)] = None
    limit: Annotated[int | None, Bounds(ge=1), Flag("N", "Take the first N stories, family by family.", STORIES)] = None
    language: Annotated[str | None, Flag("CODE", "en, zh, es, ar, ja, hi, or a language's folder.", STORIES)] = None
    """By default it is the one that the suite is written in."""
    comic_language: Annotated[str | None, Flag("CODE", "Another language for balloons and signs.", STORIES)] = None
    prompts: Annotated[
        str | None, Flag("NAME_OR_FILE", "Reword the questions: plain, formal, rule-last, open or a file.", STORIES)
    ] = None
    narration: Annotated[Literal["third", "first"], Flag("PERSON", "third, or first: the witness.", STORIES)] = "third"


@dataclass(frozen=True, kw_only=True)
class ComicOptions:
    style: Annotated[str, Flag("NAME", "colour, ink, flat or balloons.", COMICS)] = "colour"
    lettering: Annotated[str, Flag("KIND", "speech or wordless.", COMICS)] = "speech"
    layout: Annotated[str, Flag("KIND", "pages, or sheet: all the panels in one picture.", COMICS)] = "pages"
    font: Annotated[Path | None, Flag("FILE", "A font for the balloons.", COMICS)] = None
    comics: Annotated[Path | None, Flag("DIR", "Use these comics, named by story id.", COMICS)] = None
    drop_panel: Annotated[int | None, Bounds(ge=1), Flag("N", "Leave this panel blank.", ABLATIONS)] = None
    frames: Annotated[
        int | None, Bounds(ge=1, le=64), Flag("N", "The frames sent of a video. By default 6.", ABLATIONS)
    ] = None


@dataclass(frozen=True, kw_only=True)
class BackendOptions:
    """What a backend is opened with."""

    temperature: Annotated[float, Bounds(ge=0), Flag("X", "0 takes the likeliest words.", ASKING)] = 0
    max_tokens: Annotated[int | None, Bounds(ge=1), Flag("N", "The longest reply.", ASKING)] = None
    sampling_seed: Annotated[int, Flag("N", "Seeds a model's sampling.", ASKING)] = 0
    thinking: Annotated[
        Literal["off", "low", "medium", "high"] | None, Flag("LEVEL", "off, low, medium or high.", ASKING)
    ] = None
    """By default a hosted model is left to itself, and a local one thinks only if it cannot do otherwise."""
    video_as: Annotated[
        Literal["video", "frames"] | None, Flag("FORM", "Send a video as one video, or as frames.", ABLATIONS)
    ] = None

    parameters: Annotated[
        dict[str, Any], Flag("KEY=VALUE", "A field of the provider's own. Repeats.", HOSTED, "--parameter")
    ] = field(default_factory=dict)
    concurrency: Annotated[int, Bounds(ge=1), Flag("N", "Calls at once.", HOSTED)] = 8
    rpm: Annotated[float | None, Bounds(gt=0), Flag("N", "The most calls a minute.", HOSTED)] = None
    timeout: Annotated[float | None, Bounds(gt=0), Flag("SECONDS", "The wait for one reply.", HOSTED)] = None
    """By default it follows the pace of the model's replies."""
    retries: Annotated[int, Bounds(ge=0), Flag("N", "Further tries of a failed call.", HOSTED)] = 8
    key_variable: str | None = None
    """The environment variable that holds this model's key, in place of its provider's."""

    device: Annotated[str | None, Flag("NAME", "cpu, cuda, cuda:N or mps. By default the best.", LOCAL)] = None
    dtype: Annotated[
        Literal["float32", "bfloat16", "float16", "int8"] | None,
        Flag("NAME", "float32, bfloat16, float16 or int8.", LOCAL),
    ] = None
    image_size: Annotated[
        int | None, Bounds(ge=64), Flag("PIXELS", "The longest side at which pictures are seen.", LOCAL)
    ] = None
    batch_size: Annotated[int | None, Bounds(ge=1), Flag("N", "The most replies written at once.", LOCAL)] = None


@dataclass(frozen=True, kw_only=True)
class AskingOptions:
    """How questions are put. Like a backend's options, these can be set for all the models of a run, or for one."""

    scoring: Annotated[
        Literal["probabilities", "generate"] | None,
        Flag("KIND", "probabilities, if all the models give them, or generate.", ASKING),
    ] = None
    system: Annotated[str | None, Flag("TEXT", "A system prompt.", ASKING)] = None
    reasoner: Annotated[
        str | None, Flag("MODEL", "Answers from the tested model's captions or transcripts.", ABLATIONS)
    ] = None


@dataclass(frozen=True, kw_only=True)
class RoundOptions:
    """With any of these, the calls of hosted models are not made live."""

    batch: Annotated[bool, Flag(None, "Send the calls through the provider's Batch API, and wait.", ROUNDS)] = False
    requests: Annotated[Path | None, Flag("FILE", "Write the calls still to make, and make none.", ROUNDS)] = None
    responses: Annotated[tuple[Path, ...], Flag("FILE", "Read the results of such calls. Repeats.", ROUNDS)] = ()


@dataclass(frozen=True, kw_only=True)
class RunOptions(RoundOptions):
    models: Annotated[tuple[Any, ...], Flag("MODEL", "The model to test. Repeats.", None, "--model -m")] = ()
    modes: Annotated[tuple[str, ...], Bounds(min_length=1), Flag("MODE", _MODES_HELP, None, "--mode")] = (
        "text",
        "caption",
    )
    max_calls: Annotated[int | None, Bounds(ge=0), Flag("N", "Make no more calls than this.")] = None
    again: Annotated[
        Literal["unanswered", "all"] | None, Flag("WHICH", "Ask anew what is stored: unanswered trials, or all.")
    ] = None
    allow_unreadable: Annotated[bool, Flag(None, "Go on even if nearly no reply can be read.")] = False
    repeats: Annotated[int, Bounds(ge=1), Flag("N", "Ask everything this many times.", ASKING)] = 1
    judges: Annotated[tuple[Any, ...], Flag("MODEL", "Grades open answers. Give one or two.", ASKING, "--judge")] = ()
    """They take none of the run's settings, so that a grade does not depend on how the models were run."""
    assist: Annotated[
        tuple[str, ...],
        Flag(
            "NAME", "auto, calibrate, norms, procedure, state, experience[:DIR] or knowledge[:FILE]. Repeats.", ASKING
        ),
    ] = ()
    reasoning: Annotated[Literal["direct", "steps", "tree"], Flag("KIND", "direct, steps or tree.", ASKING)] = "direct"
    ray: Annotated[str | None, Flag("ADDRESS", "A Ray cluster: HOST:PORT, or local.", LOCAL)] = None
    rotate: Annotated[bool, Flag(None, "Right only if right under every rotation of the options.", ABLATIONS)] = False
