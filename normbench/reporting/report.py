"""The whole report as data, from which the page and the files are made, with its JSON and its text for a terminal."""

import json
import textwrap
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from normbench.core.errors import InputError, unknown
from normbench.core.words import printable
from normbench.reporting import results as loading
from normbench.reporting.contrasts import Json
from normbench.reporting.design import Reference
from normbench.reporting.filters import factor_of, passing
from normbench.reporting.results import Folder, Played, Results, load_episodes, load_results
from normbench.reporting.section import Chapter, Section, Topic, find_sections
from normbench.reporting.tables import WIDTH, as_text
from normbench.reporting.topics import (
    ablations,
    acting,
    breakdowns,
    episodes,
    errors,
    gaps,
    headline,
    ladder,
    methods,
    ranks,
    raters,
    scores,
    twins,
)

CLUSTERS = ("family", "norm")

TOPICS: Sequence[Callable[[Section], Topic]] = [
    module.topic
    for module in (headline, ladder, gaps, ablations, twins, breakdowns, errors, ranks, raters, scores, methods)
]
"""In the order in which a suite's chapter gives them."""


@dataclass(frozen=True)
class Report:
    suites: Sequence[Chapter]
    """The main suite first."""
    episodes: Sequence[Chapter] = ()
    notes: Sequence[str] = ()

    @property
    def chapters(self) -> list[Chapter]:
        return [*self.suites, *self.episodes]


def load_report(
    workspace_folders: Sequence[Folder], where: Iterable[str] = (), *, ignore_rulings: bool = False, **options: Any
) -> Report:
    """The report on these workspaces, showing the conditions that pass the filters, such as `mode=text,caption`."""
    results = load_results(workspace_folders, ignore_rulings=ignore_rulings)
    return build_report(results, where, load_episodes(workspace_folders), **options)


def build_report(
    results: Results,
    where: Iterable[str] = (),
    played: Sequence[Played] = (),
    *,
    cluster: str = "family",
    pool_seeds: bool = False,
    reference: Sequence[str] = (),
    all_pairs: bool = False,
) -> Report:
    if cluster not in CLUSTERS:
        raise InputError(f"--cluster: {unknown('unit', cluster, CLUSTERS)}")
    if results.trials.empty and not played:
        reasons = "".join(f" {note}" for note in results.notes)
        raise InputError(f"There are no trials to report on. Make some with `normbench run`.{reasons}")
    where = list(where)
    if pool_seeds:
        # Seeds say which stories a pool is of, so this one filter chooses what is pooled.
        seeds = [text for text in where if factor_of(text) == "seed"]
        results = loading.pool_seeds(results.only(passing(results.conditions, seeds)))
        where = [text for text in where if text not in seeds]
    shown = passing({**results.conditions, **{one.condition.id: one.condition for one in played}}, where)
    ids = passing(results.conditions, reference, "--reference") if reference else set()
    chosen = Reference(list(map(factor_of, reference)), ids)
    sections = find_sections(results, cluster, chosen, all_pairs) if results.conditions else []
    no_norms = [f"{one.title} has no norms, so its unit is the family." for one in sections if one.unit != cluster]
    of_episodes = [*episodes.chapters(played, shown), *acting.chapters(played, shown)]
    return Report(chapters(sections, shown), of_episodes, (*results.notes, *no_norms))


def chapters(sections: Iterable[Section], shown: Collection[str]) -> list[Chapter]:
    views = [view for one in sections if (view := replace(one, shown=shown)).conditions]
    return [Chapter(f"Suite {one.title}", one.size, [topic(one) for topic in TOPICS], one.title) for one in views]


def report_json(report: Report) -> Json:
    """Strict JSON values. Fields may be added here, and never removed or renamed."""

    def said(*parts: str) -> list[str]:
        several = len(report.suites) > 1
        return [f"{one.name}: {text}" if several else text for one in report.suites for text in one.gathered(*parts)]

    def gathered(chapters: Sequence[Chapter], *keys: str) -> Json:
        found = [topic.keys for one in chapters for topic in one.topics]
        return {key: [entry for own in found for entry in own.get(key, ())] for key in keys}

    conditions: dict[str, Json] = {}
    for key, fields in (own for one in report.suites for topic in one.topics for own in topic.fields.items()):
        conditions.setdefault(key, {"condition": key}).update(fields)
    tests = [test for one in report.suites for test in one.gathered("tests")]
    document = {
        "headline": next((test for test in tests if not test["exploratory"]), None),
        "conditions": list(conditions.values()),
        "tests": sorted(tests, key=lambda test: test["exploratory"]),
        "findings": said("summary", "findings"),
        "warnings": said("warnings"),
        "notes": [*report.notes, *said("notes")],
        **gathered(report.suites, "raters", "grading", "methods"),
        "dialogue": gathered(report.episodes, "sections", "judge_checks"),
        **gathered(report.episodes, "acting"),
    }
    return json.loads(json.dumps(document, allow_nan=False))


def describe(report: Report) -> str:
    blocks = [block for chapter in report.chapters for block in _blocks(chapter)]
    return "\n\n".join(filter(None, [*blocks, _listed(report.notes)]))


def _blocks(chapter: Chapter) -> list[str]:
    """The title with the first sentence, the tables that have a legend, and then the other sentences."""
    lead = chapter.topics[0].summary[:1]
    title = ": ".join(filter(None, [chapter.title, chapter.subtitle]))
    cautions = [*(f"Warning: {text}" for text in chapter.gathered("warnings")), *chapter.topics[0].notes]
    return [
        "\n".join(map(_filled, [title, *lead])),
        *(as_text(table) for table in chapter.gathered("tables") if table.legend),
        _listed([*chapter.gathered("summary")[len(lead) :], *cautions]),
    ]


def _listed(texts: Iterable[str]) -> str:
    return "\n".join(_filled(text, "- ", "  ") for text in texts)


def _filled(text: str, first: str = "", rest: str = "") -> str:
    """A line never breaks inside `t(4) = 2.10` or `p < 0.001`, so that it can be searched for and copied."""
    glued = printable(text).replace(" = ", "\0=\0").replace(" < ", "\0<\0")
    lines = textwrap.fill(glued, WIDTH, initial_indent=first, subsequent_indent=rest, break_on_hyphens=False)
    return lines.replace("\0", " ")
