"""Accuracy by category, variant, norm, question and whatever tags the items carry, and which of each is hardest."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

import pandas as pd
from matplotlib.figure import Figure

from normbench.core.item import CATEGORIES, QUESTIONS, VARIANTS, is_study
from normbench.core.words import counted, listed, plural
from normbench.reporting import wording
from normbench.reporting.contrasts import Json, t_entry, why_undefined
from normbench.reporting.figures import Dot, Plot, dot_plot, heat_colour, heat_map
from normbench.reporting.scoring import Scores, every_row, mean_of, tag_columns
from normbench.reporting.section import Section, Topic
from normbench.reporting.tables import UNDEFINED, WHO, Block, Table, columns
from normbench.reporting.topics.scores import MAJORITY
from normbench.reporting.wording import capitalised, decimal, interval, p_clause, percent, points, variant_name
from normbench.stats.intervals import Share, korn_graubard
from normbench.stats.paired import PairedT, paired_t_of_shares
from normbench.stats.samples import ALPHA, holm

MOST_LEVELS = 80
"""A tag with more values than this is an id, and not a way to group items."""

_ORDERS = {"category": tuple(CATEGORIES.values()), "variant": VARIANTS, "norm": (), "question": QUESTIONS}
_BOOKKEEPING = {"ladder": ["probes", "scene", "people", "form", "change", "mistaken", "enforcers"]}
"""By suite, the tags that say how an item was built, and are no way to group results."""
_TESTED = ("variant", "category", "question")
_CATEGORIES_EXPLAINED = "Adherence: the norm is followed. Violation: it is broken. Metanorm: silence is rebuked."


@dataclass(frozen=True)
class Breakdown:
    by: str
    levels: tuple[str, ...]
    codes: pd.Series
    """Each item's place in `levels`."""
    is_ours: bool = True
    """Whether the levels mean what they do in the built-in suites. A study's V5 may be anything."""

    @property
    def names(self) -> list[str]:
        return [variant_name(level) if self.by == "variant" and self.is_ours else level for level in self.levels]

    def shares(self, items: pd.DataFrame, column: str = "correct") -> list[Share]:
        level_of, values, clusters = (
            one.to_numpy() for one in (self.codes.reindex(items.index), items[column], items["cluster"])
        )
        return [korn_graubard(values[level_of == n], clusters[level_of == n]) for n in range(len(self.levels))]

    def means(self, items: pd.DataFrame, column: str = "correct") -> list[float | None]:
        means = items[column].groupby(self.codes.reindex(items.index)).mean().to_dict()
        return [means.get(place) for place in range(len(self.levels))]


def topic(section: Section) -> Topic:
    found = break_down(section)
    topic = Topic("What is hardest", fields={one.id: {"by": _by(one, found)} for one in section.conditions})
    pools = [pool for pool in section.design.pools if section.shows(one.id for one in pool)]
    for pool in pools:
        whom = pool[0].label.system if len(pool) == 1 else f"the mean of {len(pool)} models"
        start = f"Exploratory. {capitalised(pool[0].label.words)}, for {whom}, the lowest"
        tested = [own for by in _TESTED for one in found if one.by == by and (own := _hardest(one, pool, section.unit))]
        topic.tests += [entry for entry, _, _ in tested]
        topic.findings += [f"{start} {words}." for _, _, words in tested]
        if tested and (section.gap.pairs[0].second if section.gap else pools[0][0]) in pool:
            scores = "scores are" if len(tested) > 1 else "score is"
            topic.summary.append(f"{start} {scores} on {listed([brief for _, brief, _ in tested])}.")
    for breakdown in found:
        topic.add(table := _table(section, breakdown))
        topic.plots += _plots(section, breakdown, table) if section.main else ()
    return topic


def break_down(section: Section) -> list[Breakdown]:
    """One for each column or tag that takes more than one value."""
    items = every_row(one.items for one in section.every)
    tags = tag_columns(items).drop(columns=_BOOKKEEPING.get(section.every[0].condition.suite, []), errors="ignore")
    groupings = {name: items[name] for name in _ORDERS} | dict(tags.items())
    if "format" in groupings and groupings["format"].tolist() == groupings["question"].tolist():
        del groupings["question"]  # A suite whose questions are named after their formats would give one table twice.
    found, is_ours = [], not is_study(section.every[0].condition.suite)
    for by, column in groupings.items():
        values = column.dropna().astype("str")
        present = set(values.unique())
        if 1 < len(present) <= MOST_LEVELS:
            levels = tuple(one for one in dict.fromkeys([*_ORDERS.get(by, ()), *sorted(present)]) if one in present)
            found.append(
                Breakdown(by, levels, pd.Series(pd.Index(levels).get_indexer(values), index=values.index), is_ours)
            )
    return found


def _by(one: Scores, found: Sequence[Breakdown]) -> Json:
    def cells(breakdown: Breakdown) -> Json:
        shares = zip(breakdown.levels, breakdown.shares(one.items), breakdown.means(one.items, "majority"), strict=True)
        return {level: {"n": own.n, "accuracy": own.value, "ci": own.ci, "majority": low} for level, own, low in shares}

    return {breakdown.by: cells(breakdown) for breakdown in found} if len(one.items) else {}


def _hardest(breakdown: Breakdown, pool: Sequence[Scores], unit: str) -> tuple[Json, str, str] | None:
    """The lowest level for the mean of a pool of models: its test, and that in brief and in full.

    Every level is tested against the rest, so that the correction allows for having picked the lowest.
    """
    items = mean_of([one.items for one in pool])
    means = {place: round(mean, 12) for place, mean in enumerate(breakdown.means(items)) if mean is not None}
    if len(set(means.values())) < 2:
        return None
    cells = items["correct"].groupby([items["cluster"], breakdown.codes.reindex(items.index)])
    right, asked = cells.sum().unstack(fill_value=0), cells.count().unstack(fill_value=0)
    own, rest = right / asked, right.rsub(right.sum(axis=1), axis=0) / asked.rsub(asked.sum(axis=1), axis=0)
    tests = {place: paired_t_of_shares(rest[place], own[place]) for place in means}
    corrected = dict(zip(tests, holm([test.p for test in tests.values()]), strict=True))
    lowest = [place for place, mean in means.items() if mean == min(means.values())]
    test, p = (tests[lowest[0]], corrected[lowest[0]]) if len(lowest) == 1 else (PairedT(0), None)
    by, score, name = breakdown.by, means[lowest[0]], listed([breakdown.names[place] for place in lowest], 4)
    about = {"p_holm": p, "levels": [breakdown.levels[place] for place in lowest], "accuracy": score}
    entry = t_entry(f"hardest_{by}", unit, (one.id for one in pool), 0, test, **about)
    brief, full = f"{by} {name} at {percent(score)}", f"{by} is {name}, at {percent(score)}"
    if len(lowest) > 1:
        return entry, f"{brief} (a tie)", f"{by} is a tie between {name}, at {percent(score)}"
    if test.mean_gap is None or test.gap_ci is None or p is None:
        return entry, f"{brief} (untested)", f"{full}. That cannot be tested: {why_undefined(test, unit)}"
    full += (
        f", which is {points(test.mean_gap)} below the rest ({interval(test.gap_ci)}). That is "
        f"{'' if p < ALPHA and test.mean_gap > 0 else 'not '}significant: paired t-test over {counted(test.n, unit)}, "
        f"{p_clause(p)} after Holm's correction for choosing among {len(breakdown.levels)}"
    )
    return entry, f"{brief} (against the rest, Holm {p_clause(p)})", full


def _table(section: Section, breakdown: Breakdown) -> Table:
    design, blocks = section.design, []
    for pool in design.pools:
        rows = [*section.blocks((one, breakdown.means(one.items)) for one in section.main if one in pool)[0].rows]
        if len(pool) > 1 and section.shows(one.id for one in pool):
            mean = mean_of([one.items for one in pool])
            rows.append([f"Mean of {len(pool)} models", pool[0].label.setting, *breakdown.means(mean)])
        blocks.append(Block(rows))
    rest = [one for one in section.plain if one not in design.main and one.condition.kind != "rater"]
    others, apart = section.blocks((one, breakdown.means(one.items)) for one in rest if one.condition.model != MAJORITY)
    floor = Block([["Majority baseline", "any", *breakdown.means(section.items, "majority")]])
    explained = {
        "variant": " ".join(map(wording.variant_explained, breakdown.levels)).strip(),
        "category": _CATEGORIES_EXPLAINED if set(breakdown.levels) <= set(CATEGORIES.values()) else "",
    }
    modes = wording.modes_explained(one.label.mode for one in section.main)
    return Table(
        f"by-{breakdown.by}",
        f"Accuracy by {breakdown.by.replace('_', '-')}",
        " ".join(filter(None, ["In %.", explained.get(breakdown.by) if breakdown.is_ours else None, modes])),
        [*WHO, *columns("percent", *breakdown.names)],
        [*blocks, others, floor, apart],
        heat=True,
    )


def _plots(section: Section, breakdown: Breakdown, table: Table) -> Iterator[Plot]:
    """Categories are few, so they get intervals. The others get a heat map."""
    as_dots = breakdown.by == "category" and set(breakdown.levels) <= set(CATEGORIES.values())
    if as_dots:
        floors = breakdown.means(section.items, "majority")
        dots = [
            Dot(capitalised(level), one.label.without_mode, one.label.mode, share.value, share.ci, floor)
            for one in section.main
            for level, share, floor in zip(breakdown.levels, breakdown.shares(one.items), floors, strict=True)
        ]
        caption = f"{_CATEGORIES_EXPLAINED} With 95% intervals over {plural(section.unit)}."
        yield Plot("categories", "Accuracy by category", caption, partial(dot_plot, dots))
    if section.all_pairs or not as_dots:
        yield Plot(table.name, table.title, table.caption, partial(_heat_map, table), repeats_table=True)


def _heat_map(table: Table) -> Figure:
    def cell(share: float | None) -> tuple[str, str]:
        return (UNDEFINED, "white") if share is None else (decimal(100 * share, 0), heat_colour(share))

    rows: list[tuple[str, list[tuple[str, str]]]] = []
    for block in (block for block in table.filled if not block.heading):
        setting = None
        for name, own, *shares in block.rows:
            if own not in (setting, "any"):
                rows.append((capitalised(setting := own), []))
            rows.append((name, list(map(cell, shares))))
    key = {str(share): heat_colour(share / 100) for share in (25, 50, 75, 90, 100)}
    return heat_map([column.title for column in table.columns[2:]], rows, key, "Accuracy (%)")
