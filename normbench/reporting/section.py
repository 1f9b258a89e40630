"""One suite's conditions with their comparisons, and what a topic makes of them.

Every comparison is made on all the conditions. A filter only sets `shown`, so it changes no p-value and no verdict.
"""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

import pandas as pd

from normbench.core.words import counted
from normbench.reporting.conditions import grouped, mode_order
from normbench.reporting.contrasts import Contrast, Json, correct_together
from normbench.reporting.design import Design, Kind, Reference
from normbench.reporting.figures import Plot
from normbench.reporting.results import Results
from normbench.reporting.scoring import Metrics, Scores, every_row, measure, score_conditions
from normbench.reporting.tables import Block, Row, Table
from normbench.store.conditions import METHOD_FACTORS, TASK_FACTORS
from normbench.store.labels import Ratings

APART = "Partial or broken, and in no mean or ranking"


@dataclass
class Topic:
    """One part of a report: its sentences, tables and figures, and what it adds to the JSON."""

    title: str
    summary: list[str] = field(default_factory=list)
    """The sentences that the terminal prints too."""
    findings: list[str] = field(default_factory=list)
    tables: list[Table] = field(default_factory=list)
    plots: list[Plot] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    tests: list[Json] = field(default_factory=list)
    fields: dict[str, Json] = field(default_factory=dict)
    """By condition id, more fields for its entry in `conditions`."""
    keys: Json = field(default_factory=dict)
    """Lists that go in the JSON under keys of their own."""
    prose: str = ""
    """A paragraph for a paper, which is also written as a file."""
    listings: Callable[[], Iterable[tuple[str, str]]] = list
    """Loads the texts that the page quotes exactly, each after its title."""
    stories: Callable[[], Sequence[Any]] = list
    """Loads the stories that the page shows with their comics."""

    def say(self, sentence: str, *, in_summary: bool) -> None:
        (self.summary if in_summary else self.findings).append(sentence)

    def add(self, *tables: Table) -> None:
        """Those that have a row."""
        self.tables += [table for table in tables if table.filled]


@dataclass(frozen=True)
class Chapter:
    """The topics of one suite, or of one set of episodes. The first topic is the one that a reader sees at once."""

    title: str
    subtitle: str
    topics: Sequence[Topic]
    name: str
    """What the names of its files start with."""

    def gathered(self, *parts: str) -> list[Any]:
        """These lists of every topic, such as `warnings`, as one."""
        return [one for topic in self.topics for part in parts for one in getattr(topic, part)]


@dataclass(frozen=True, eq=False)
class Section:
    title: str
    unit: str
    """What intervals and tests treat as independent: `family` or `norm`."""
    every: Sequence[Scores]
    design: Design
    comparisons: Sequence[Contrast]
    ratings: Sequence[Ratings]
    all_pairs: bool
    shown: Collection[str]
    headline: Contrast | None = None
    unmet_primary: bool = False
    """Whether the headline belongs here, and what the experiment file names has not been run in full."""

    def shows(self, ids: Iterable[str]) -> bool:
        return all(key in self.shown for key in ids)

    @cached_property
    def conditions(self) -> list[Scores]:
        """Those that are shown: mode by mode, the most accurate first, and any that stand apart last."""

        def place(one: Scores) -> tuple[object, ...]:
            score = round(one.metrics.accuracy.value or 0, 12)
            return one.id in self.design.apart, mode_order(one.label.mode), one.label.setting, -score, one.label.system

        return sorted((one for one in self.every if one.id in self.shown), key=place)

    @property
    def models(self) -> list[Scores]:
        return [one for one in self.conditions if one.condition.kind == "model"]

    @property
    def main(self) -> list[Scores]:
        return [one for one in self.conditions if one in self.design.main]

    @property
    def plain(self) -> list[Scores]:
        """Ablations have a table of their own. Others list them with --all, or when a filter leaves no other model."""
        everything = self.all_pairs or not self.main
        return [one for one in self.conditions if everything or not self.design.is_ablation(one)]

    @property
    def probed(self) -> bool:
        return all(one.probed for one in self.every)

    @property
    def units(self) -> str:
        return "In % of judgements" if self.probed else "In %"

    @property
    def size(self) -> str:
        stories, clusters = self.items[["story", "cluster"]].nunique()
        return f"{counted(stories, 'story')} in {counted(clusters, self.unit)}"

    @cached_property
    def whole(self) -> list[Scores]:
        """What the suite's size and its baseline are taken from."""
        return self.design.main or list(self.every)

    @cached_property
    def items(self) -> pd.DataFrame:
        return every_row(one.items for one in self.whole)

    @cached_property
    def majority(self) -> Metrics:
        return measure(self.items, every_row(one.stories for one in self.whole), "majority")

    @cached_property
    def gap(self) -> Contrast | None:
        """The gap between two modes that the main table gives: the headline if it is one, and otherwise the first."""
        gaps = [one for one in self.compared("gap") if not one.partial]
        gaps = [one for one in gaps if one.modes == one.each[0].modes]  # A primary comparison may be reversed.
        shown = [gap for gap in gaps if any(self.shows(one.conditions) for one in gap.each)]
        return max(shown, key=lambda gap: gap.headline, default=None)

    def compared(self, *kinds: Kind) -> list[Contrast]:
        return [one for one in self.comparisons if one.kind in kinds]

    def contrasts(self, *kinds: Kind) -> list[Contrast]:
        """Each mean of models and each model, if all its conditions are shown, and the headline in any case."""
        every = dict.fromkeys(one for mean in self.compared(*kinds) for one in (mean, *mean.each))
        return [one for one in every if one.headline or self.shows(one.conditions)]

    def leading(self, *kinds: Kind) -> list[Contrast]:
        """For each comparison the mean of its models or, if the filter hides any of them, each one that is shown."""
        leads = ([one] if self.shows(one.conditions) else one.each for one in self.compared(*kinds))
        return [one for contrasts in leads for one in contrasts if self.shows(one.conditions)]

    def named(self, name: str, ids: Iterable[str]) -> str:
        """With the counts of any of these conditions that stand apart."""
        counts = dict.fromkeys(self.design.apart[key] for key in ids if key in self.design.apart)
        return f"{name} ({'; '.join(counts)})" if counts else name

    def blocks(self, rows: Iterable[tuple[Scores | Contrast, Row]]) -> tuple[Block, Block]:
        """The sound rows, and those that stand apart. A condition's row gets its model and mode in front."""
        sound: list[Row] = []
        apart: list[Row] = []
        for one, cells in rows:
            ids = [one.id] if isinstance(one, Scores) else one.conditions
            name, *rest = [one.label.system, one.label.setting, *cells] if isinstance(one, Scores) else cells
            (sound if self.design.apart.keys().isdisjoint(ids) else apart).append([self.named(name, ids), *rest])
        return Block(sound), Block(apart, APART)


def find_sections(results: Results, cluster: str, reference: Reference, all_pairs: bool) -> list[Section]:
    """One for each suite, the main one first. Conditions on different stories never share a table."""
    sections = []
    for conditions in grouped(score_conditions(results, cluster), lambda one: one.label.suite):
        design = Design(conditions)
        unit = cluster if any(one.trials["norm"].notna().any() for one in conditions) else "family"
        found = design.comparisons(reference, all_pairs)
        comparisons = [Contrast(kind, pairs, unit, design.is_partial(pairs[0])) for kind, pairs in found]
        comparisons.sort(key=_order)
        hashes = {one.condition.suite_hash for one in conditions}
        ratings = [one for one in results.ratings if one.stimuli.suite_hash in hashes]
        title, ids = conditions[0].label.suite, {one.id for one in conditions}
        sections.append(Section(title, unit, conditions, design, comparisons, ratings, all_pairs, ids))
    sections = _with_headline(sections, list(results.conditions)) if sections else []
    for section in sections:
        _correct(section)
    return sections


def _order(one: Contrast) -> tuple[object, ...]:
    """Ablations stay in the order in which they were run. Among gaps, the paper's comes first."""
    if one.kind != "gap":
        return one.partial, 2, mode_order(one.modes[0])
    choices = one.pairs[0].second.condition.chosen((*TASK_FACTORS, *METHOD_FACTORS))
    return one.partial, not _is_papers(one), tuple(map(mode_order, one.modes)), len(choices), -len(one.pairs)


def _is_papers(one: Contrast) -> bool:
    return one.kind == "gap" and one.text_against_picture and one.modes[1] == "caption" and not one.partial


def _with_headline(sections: Sequence[Section], oldest_first: Sequence[str]) -> list[Section]:
    """The first `primary` that was named, or else text against caption in the first suite that was run both ways.

    A try-out on one family can give no verdict, so any suite that can give one comes before it. The current
    version of a suite comes before an earlier one.
    """

    def papers(section: Section) -> Contrast | None:
        return next(filter(_is_papers, section.comparisons), None)

    def primary(section: Section) -> Any:
        return next((one.condition.primary for one in section.every if one.condition.primary), None)

    def place(section: Section) -> tuple[int, ...]:
        named, gap = primary(section), papers(section)
        since = min(max(map(oldest_first.index, pair.ids)) for pair in gap.pairs) if gap and not named else 0
        is_try_out, is_outdated = section.items["family"].nunique() < 2, section.every[0].label.is_outdated
        return not (named or gap), is_try_out, not named, not section.design.main, is_outdated, since

    main, *others = sorted(sections, key=place)
    headline = papers(main)
    if sides := primary(main):
        pairs = main.design.primary(sides)
        made = (one for mean in main.comparisons for one in (mean, *mean.each))
        made = (one for one in made if {frozenset(p.ids) for p in one.pairs} == {frozenset(p.ids) for p in pairs})
        if headline := next(made, None):
            headline.pairs = pairs  # In the direction that the file gives.
        elif pairs:
            headline = Contrast("primary", pairs, main.unit)
            main = replace(main, comparisons=[headline, *main.comparisons])
    if headline:
        headline.headline, headline.p_holm, headline.family = True, headline.test.p, 1
    return [replace(main, headline=headline, unmet_primary=bool(sides) and not headline), *others]


def _correct(section: Section) -> None:
    """The families are the models within one comparison, and the comparisons of one kind.

    Text against caption, two models on one test, and anything with a partial side are each on their own.
    """

    def family(one: Contrast) -> object:
        if one.kind == "models":
            return next(place for place, pool in enumerate(section.design.pools) if one.pairs[0].first in pool)
        return one if one.partial or _is_papers(one) else one.kind

    for members in (*(one.each for one in section.comparisons), *grouped(section.comparisons, family)):
        correct_together(members)
