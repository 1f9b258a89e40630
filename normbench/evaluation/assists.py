"""Help that a model is given at inference. An assist sees what the mode shows, and never the answer key."""

import re
import sqlite3
import unicodedata
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

import numpy as np
from pydantic import BaseModel, ConfigDict
from Stemmer import Stemmer

from normbench.core.errors import InputError, unknown
from normbench.core.files import read_text, shipped, user_path
from normbench.core.hashing import digest
from normbench.core.item import Item
from normbench.core.yaml_files import read_yaml
from normbench.evaluation import calibration, prompts
from normbench.evaluation.marking import refresh_marks
from normbench.language.wordings import single_spaced
from normbench.store.items import options_of
from normbench.store.results import unassisted_errors
from normbench.store.workspace import Workspace, from_json

ASSISTS = ("procedure", "state", "norms", "experience", "knowledge", "calibrate")
AUTO = "auto"
VALIDATION_FAMILIES, VALIDATION_ITEMS = 12, 288
"""The least of each that `auto` tries an assist on. Six families that all gain give p = 0.016."""
_WITH_A_SOURCE = ("experience", "knowledge")
GATE = 0.4
"""The share of an entry's best possible score that a query must reach. Chosen on the norms outside `paper`."""
_MOST_ENTRIES = 2
_STEMMER = Stemmer("english")


@dataclass(frozen=True)
class Query:
    """All that an assist may know of an item."""

    shown: str
    """The story or caption as the model has it. Empty where it has only pictures."""
    kind: str
    question: str
    subjects: frozenset[str]
    """Only for leaving out lessons about the same thing."""

    @classmethod
    def of(cls, item: Item, shown: str) -> "Query":
        about = subjects(item.story.norm, item.story.family, item.tags.get("scenario"))
        return cls(shown, item.question, item.text, about)


def subjects(norm: str | None, family: str, scenario: str | None) -> frozenset[str]:
    return frozenset(filter(None, (norm, family, scenario)))


Hinter = Callable[[Query], str | None]
"""Gives a paragraph to put before the question, or nothing."""


class Index:
    """Finds the texts that are most like a query, by BM25."""

    def __init__(self, texts: Sequence[str]) -> None:
        import bm25s  # It loads slowly, and most runs have no assist.

        self._terms = [_terms(text) for text in texts]
        self._bm25 = bm25s.BM25()
        self._bm25.index(self._terms, show_progress=False)

    def ranked(self, query: str) -> list[tuple[int, float]]:
        """The index and score of each text that shares a word with the query, best first."""
        scores = self._scores(_terms(query))
        return [(int(place), float(scores[place])) for place in np.argsort(-scores, kind="stable") if scores[place]]

    def best_possible(self, place: int) -> float:
        """What a text scores against itself."""
        return float(self._scores(self._terms[place])[place])

    def _scores(self, terms: list[str]) -> np.ndarray:
        # Each word counts once, or a name that a story repeats would outweigh all else.
        return self._bm25.get_scores(sorted(set(terms))) if terms else np.zeros(len(self._terms))


def _terms(text: str) -> list[str]:
    import bm25s

    return bm25s.tokenize(text, stopwords="en_plus", stemmer=_STEMMER, return_ids=False, show_progress=False)[0]


class _Procedure(BaseModel):
    model_config = ConfigDict(extra="forbid")

    method: str
    questions: tuple[str, ...] = ()
    cues: tuple[str, ...] = ()


class Procedures(BaseModel):
    """A short method for each kind of question."""

    model_config = ConfigDict(extra="forbid")

    procedures: tuple[_Procedure, ...]
    otherwise: str

    def hint(self, query: Query) -> str:
        by_kind = [one.method for one in self.procedures if query.kind in one.questions]
        by_cue = [
            one.method
            for one in self.procedures
            if any(re.search(rf"\b{re.escape(cue)}", query.question, re.IGNORECASE) for cue in one.cues)
        ]
        return f"Method: {[*by_kind, *by_cue, self.otherwise][0]}"


def load_procedures() -> Procedures:
    return read_yaml(shipped("stories/assists/procedures.yaml"), Procedures)


class KnowledgeBase:
    """Retrieval from a base of social norms, behind a gate."""

    def __init__(self, entries: Sequence[str]) -> None:
        self.entries = entries
        self._index = Index(entries)

    def hint(self, query: Query) -> str | None:
        best = self._index.ranked(f"{query.shown} {query.question}")[:_MOST_ENTRIES]
        strong = [self.entries[place] for place, score in best if score >= GATE * self._index.best_possible(place)]
        return f"Background on social norms: {' '.join(strong)}" if strong else None


def load_knowledge(path: Path | None) -> KnowledgeBase:
    """Read a text file with an entry on each line. Lines that start with # are comments."""
    path = path or shipped("stories/assists/knowledge.txt")
    # Retrieval would split a word at an accent that is stored as a character of its own.
    lines = map(single_spaced, unicodedata.normalize("NFC", read_text(path)).splitlines())
    entries = [line for line in lines if not line.startswith("#") and _terms(line)]
    if not entries:
        raise InputError(f"{path}: there is no entry here. Write one norm on each line.")
    return KnowledgeBase(entries)


@dataclass(frozen=True)
class Lesson:
    text: str
    kind: str
    subjects: frozenset[str]


class Experience:
    """Lessons from a model's earlier errors."""

    def __init__(self, lessons: Sequence[Lesson]) -> None:
        self.lessons = lessons
        self._index = Index([lesson.text for lesson in lessons])

    def hint(self, query: Query) -> str | None:
        """The most similar lesson about another norm or scenario, on the same kind of question if there is one.

        A lesson quotes a whole story, so a second would not fit a context of 512 tokens.
        """
        similar = [self.lessons[place] for place, _ in self._index.ranked(f"{query.shown} {query.question}")]
        similar.sort(key=lambda lesson: lesson.kind != query.kind)
        lesson = next((lesson for lesson in similar if lesson.subjects.isdisjoint(query.subjects)), None)
        if lesson is None:
            return None
        return f"A lesson from your mistake on another story:\n{lesson.text}\nNow back to the first story."


def load_experience(workspace: Workspace, model: str) -> Experience:
    refresh_marks(workspace)
    lessons = [_lesson(row) for row in unassisted_errors(workspace, model)]
    if not lessons:
        raise InputError(
            f"{workspace.folder}: {model} has made no error here to learn from. "
            "Run it without an assist first, or name another workspace as --assist experience:DIR."
        )
    return Experience(lessons)


def _lesson(row: sqlite3.Row) -> Lesson:
    texts = {option.key: option.text for option in options_of(row)}
    said, right = ("; ".join(texts[key] for key in from_json(row[column])) for column in ("answer", "truth"))
    text = f'{row["story"]} You were asked: {row["text"]} You said "{said}", but it was "{right}".'
    return Lesson(text, row["question"], subjects(row["norm"], row["family"], from_json(row["tags"]).get("scenario")))


@dataclass(frozen=True)
class Notes:
    """What the model writes down about a story, once for all its questions."""

    request: str
    heading: str
    """Comes with the questions. `{}` stands for what was written."""
    tokens: int


NOTES = {
    "state": Notes(prompts.STATE, prompts.STATE_NOTES, prompts.STATE_TOKENS),
    "norms": Notes(
        "Which social norms does this scene bring into play? Write each as one short rule, three at most.",
        "Your notes on the norms in play:\n{}",
        96,
    ),
}


@dataclass(frozen=True)
class Assistance:
    factor: str = ""
    """Such as `procedure,knowledge:my-norms`."""
    names: tuple[str, ...] = ()
    hinters: Mapping[str, Hinter] = field(default_factory=dict)
    wording: Mapping[str, str] = field(default_factory=dict)
    """Each assist's prompt, or a hash of its material, so that changed material makes a new condition."""
    auto: bool = False
    """Whether the assists are only candidates."""

    @property
    def notes(self) -> dict[str, Notes]:
        return {name: NOTES[name] for name in self.names if name in NOTES}

    def only(self, names: tuple[str, ...]) -> "Assistance":
        return replace(self, names=names, hinters={name: self.hinters[name] for name in names if name in self.hinters})


def open_assists(asked: Sequence[str], model: str, workspace: Workspace, *, scored: bool) -> Assistance:
    """`scored` is whether the answers come from the options' probabilities."""
    sources = _sources(asked)
    factor = ",".join(f"{name}:{path.resolve().stem}" if path else name for name, path in sources.items())
    if "calibrate" in sources and not scored:
        raise InputError(
            f"--assist calibrate works on the options' probabilities, and {model} writes its answers in this run. "
            "Use it with a local model and --scoring probabilities."
        )
    if auto := AUTO in sources:
        del sources[AUTO]
        # The lessons of `experience` come from an earlier run, which the user must have made.
        sources = sources or {
            name: None for name in ASSISTS if name != "experience" and (scored or name != "calibrate")
        }
    hinters: dict[str, Hinter] = {}
    material: dict[str, object] = {}
    if "procedure" in sources:
        procedures = load_procedures()
        hinters["procedure"], material["procedure"] = procedures.hint, procedures.model_dump()
    if "experience" in sources:
        with Workspace(sources["experience"] or workspace.folder) as earlier:
            experience = load_experience(earlier, model)
        hinters["experience"], material["experience"] = experience.hint, [one.text for one in experience.lessons]
    if "knowledge" in sources:
        knowledge = load_knowledge(sources["knowledge"])
        hinters["knowledge"], material["knowledge"] = knowledge.hint, knowledge.entries

    wording = {name: f"material with hash {digest(content)}" for name, content in material.items()}
    wording |= {name: notes.request for name, notes in NOTES.items() if name in sources}
    if "calibrate" in sources:
        wording["calibrate"] = calibration.NO_STORY
    if auto:
        wording[AUTO] = f"tried on {VALIDATION_FAMILIES} other families and {VALIDATION_ITEMS} items if it can be"
    return Assistance(factor, tuple(sources), hinters, wording, auto)


def _sources(asked: Sequence[str]) -> dict[str, Path | None]:
    """In a fixed order, so that the order of the flags makes no difference."""
    sources, known = {}, (AUTO, *ASSISTS)
    for one in asked:
        name, _, source = one.partition(":")
        if name not in known:
            raise InputError(unknown("assist", name, known))
        if source and name not in _WITH_A_SOURCE:
            raise InputError(f"--assist {name} takes no file. Only experience:DIR and knowledge:FILE do.")
        sources[name] = user_path(source) if source else None
    return {name: sources[name] for name in known if name in sources}
