"""Model against model: the paper's rank tests over stories, and the critical-difference diagram of Demšar (2006)."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import asdict
from functools import partial

import pandas as pd
from matplotlib.figure import Figure

from normbench.core.words import counted, distinct, listed, plural
from normbench.reporting.contrasts import Json, sentence, test_entries, test_entry
from normbench.reporting.figures import BLUE, COLUMN, GREY, INK, TWO_COLUMNS, Plot, heat_map, line_count, wrapped
from normbench.reporting.scoring import Scores, shared_items
from normbench.reporting.section import Section, Topic
from normbench.reporting.tables import Block, Column, Table, columns
from normbench.reporting.topics.gaps import THESE_STORIES, test_tables
from normbench.reporting.wording import capitalised, decimal, p_clause, p_value
from normbench.stats.comparison import Comparison, compare_systems
from normbench.stats.ranks import Friedman, Nemenyi, friedman
from normbench.stats.samples import ALPHA

FEWEST_RANKED = 3
MOST_COMPARED_IN_PAIRS = 30
"""Pairs grow with the square of the systems, and a diagram of more cannot be read."""

_MOST_IN_A_COLUMN = 7
_BAR_STEP = 0.07
"""Inches."""


def topic(section: Section) -> Topic:
    pools, contrasts = section.design.pools, section.contrasts("models")
    in_front = set(section.gap.conditions) if section.gap else {one.id for pool in pools[:2] for one in pool}
    topic = Topic("Model against model", tests=[entry for one in contrasts for entry in test_entries(one)])
    for title, words, systems in _rankings(section):
        ids = {name: one.id for name, one in systems.items()}
        items, left_out = shared_items(list(systems.values()))
        table = pd.DataFrame({name: one.on(items).means("story") for name, one in systems.items()})
        overall = friedman(table)
        tests = Comparison(overall.n, {}, friedman=overall)
        if len(systems) <= MOST_COMPARED_IN_PAIRS:
            tests = compare_systems(table[list(overall.mean_ranks or table)])
        topic.tests += [
            one for one in _entries(title, ids, left_out, overall, tests) if section.shows(one["conditions"])
        ]
        if not section.shows(ids.values()):
            continue
        start = (
            f"Exploratory. {capitalised(words) or f'In {title}'}, the {len(ids)} {'models' if words else 'conditions'}"
        )
        topic.say(ranks_sentence(start, tests, "story"), in_summary=bool(words and in_front & set(ids.values())))
        add_ranks(topic, tests, "story", title)
        if left_out:
            topic.notes.append(f"The ranks in {title} leave out {counted(left_out, 'item')} that not all finished.")
        if not tests.nemenyi:
            topic.notes.append(f"Nemenyi's and Wilcoxon's tests are given for up to {MOST_COMPARED_IN_PAIRS} systems.")
        elif section.all_pairs and tests.nemenyi.p:
            caption = f"The p-value for every two systems, the best first. {THESE_STORIES}"
            draw = partial(_nemenyi_matrix, tests.nemenyi)
            topic.plots.append(Plot(f"nemenyi-{title}", f"Nemenyi's test: {title}", caption, draw, repeats_table=True))
    for one in contrasts:
        if [one.pairs[0].first, one.pairs[0].second] in pools and not one.headline:
            topic.say(sentence(one), in_summary=not in_front.isdisjoint(one.conditions))
    topic.add(*test_tables(section, "model", contrasts))
    return topic


def _rankings(section: Section) -> Iterator[tuple[str, str, dict[str, Scores]]]:
    """A title, the test in words, and the systems: each test's models apart, then text with each kind of picture."""
    pools = [pool for pool in section.design.pools if len(pool) >= FEWEST_RANKED]
    for pool, title in zip(pools, distinct([f"{pool[0].label.setting} mode" for pool in pools]), strict=True):
        yield title, pool[0].label.words, {one.label.system: one for one in pool}
    for gap in section.compared("gap"):
        if gap.text_against_picture and len(gap.pairs) >= FEWEST_RANKED:
            sides = (one for pair in gap.pairs for one in (pair.first, pair.second))
            title = f"{' and '.join(gap.sides)} together {gap.setting}".strip()
            yield title, "", {f"{one.label.system} ({one.label.mode})": one for one in sides}


def ranks_sentence(systems: str, tests: Comparison, unit: str) -> str:
    """It gives both tests of pairs, since Nemenyi's can separate nothing where Wilcoxon's does."""
    test, blocks = tests.friedman, plural(unit)
    if not test or test.chi2 is None or test.p is None:
        cause = f"Friedman's test needs two {blocks}" if tests.n < 2 else f"they tie on every {unit}"
        return f"{systems} cannot be put in order: {cause}."
    text = (
        f"{systems} {'differ' if test.p < ALPHA else 'do not differ significantly'} on these {blocks}: Friedman "
        f"chi-square({test.df}) = {decimal(test.chi2, 2)}, {p_clause(test.p)}."
    )
    if not tests.nemenyi or not tests.wilcoxon:
        return text
    pairs = tests.wilcoxon.pairs
    by_rank = sum(tests.nemenyi.p[pair.first][pair.second] < ALPHA for pair in pairs)
    by_sign = [pair for pair in pairs if pair.p_holm is not None and pair.p_holm < ALPHA]
    ahead = [(one.first, one.second) if one.mean_gap > 0 else (one.second, one.first) for one in by_sign]
    named = f": {listed([' above '.join(two) for two in ahead])}" if 0 < len(ahead) <= FEWEST_RANKED else ""
    counts = f"Nemenyi's test separates {by_rank} and Wilcoxon's (Holm) {len(ahead)}"
    return f"{text} Of the {len(pairs)} pairs, {counts}{named}."


def _entries(title: str, ids: Mapping[str, str], left_out: int, overall: Friedman, tests: Comparison) -> Iterator[Json]:
    def entry(name: str, systems: Iterable[str], result: Json, statistic: float | None) -> Json:
        return test_entry(
            name, "story", (ids[one] for one in systems), left_out, result | {"ranking": title}, statistic
        )

    ranks = {ids[name]: rank for name, rank in overall.mean_ranks.items()}
    yield entry("friedman", ids, asdict(overall) | {"mean_ranks": ranks}, overall.chi2)
    if tests.nemenyi and tests.wilcoxon:
        for pair in tests.wilcoxon.pairs:
            systems = pair.first, pair.second
            result: Json = {"n": overall.n, "p": tests.nemenyi.p[pair.first][pair.second], "cd": tests.nemenyi.cd}
            yield entry("nemenyi", systems, result, overall.mean_ranks[pair.second] - overall.mean_ranks[pair.first])
            notes = [] if pair.n else ["Wilcoxon's test is undefined: the two are equal on every story."]
            result = {"n": pair.n, "p": pair.p, "p_holm": pair.p_holm, "mean_gap": pair.mean_gap, "notes": notes}
            yield entry("wilcoxon", systems, result, pair.statistic)


def add_ranks(topic: Topic, tests: Comparison, unit: str, title: str = "", highest: float = 1) -> None:
    """The table of every two systems, and the diagram. `highest` is the best score that there can be."""
    ranks, signed, over = tests.nemenyi, tests.wilcoxon, counted(tests.n, unit)
    if not ranks or ranks.cd is None or not signed:
        return
    rows = [
        [*two, *map(ranks.mean_ranks.get, two), ranks.p[two[0]][two[1]], pair.mean_gap / highest, pair.p, pair.p_holm]
        for pair, two in ((pair, (pair.first, pair.second)) for pair in signed.pairs)
    ]
    caption = (
        f"Over {over}, and for those only. Rank 1 is the best, and the gap is in points. Nemenyi's verdict on two "
        "systems depends on the others in the pool. Wilcoxon's signed-rank test does not, and has Holm's correction. "
        "Both are exploratory."
    )
    titles = [*columns("text", "First", "Second"), *columns("number", "First's rank", "Second's rank")]
    titles += [Column("Nemenyi p", "p"), Column("Gap", "percent"), *columns("p", "Wilcoxon p", "Holm p")]
    ending = f": {title}" if title else ""
    topic.add(Table(f"pairs {title}", f"Every two systems{ending}", caption, titles, [Block(rows)]))
    caption = f"Mean ranks over {over}; 1 is the best. Nemenyi's test separates no two on one bar."
    topic.plots.append(Plot(f"critical-difference {title}", f"Ranks{ending}", caption, partial(_diagram, ranks)))


def _nemenyi_matrix(test: Nemenyi) -> Figure:
    """The lower triangle. Columns go by the rows' numbers, which leaves room for long names."""
    names, key = list(test.mean_ranks), {f"p < {ALPHA}": "#7ab6d7", "not significant": "#e9e9e9"}
    colours, rows = list(key.values()), []
    for row, name in enumerate(names):
        cells = [(p_value(p), colours[p >= ALPHA]) for p in (test.p[name][other] for other in names[:row])]
        rows.append((f"{row + 1}. {name}", [*cells, ("", "white")]))
    return heat_map([str(number) for number in range(1, len(names))], rows, key, "Nemenyi's p")


def _diagram(test: Nemenyi) -> Figure:
    """Systems hang from their mean ranks, and a bar joins each group that Nemenyi's test cannot tell apart."""
    ranks, count, cd = test.mean_ranks, len(test.mean_ranks), test.cd or 0
    width, letters = (COLUMN, 14) if count <= _MOST_IN_A_COLUMN else (TWO_COLUMNS, 28)
    names, on_the_left = [wrapped(name, letters) for name in ranks], (count + 1) // 2
    step = 0.07 + 0.11 * line_count(names)
    levels = [_BAR_STEP * (len(test.groups) + 2) + step * (row + 0.5) for row in range(on_the_left)]
    depth, ends = levels[-1] + step / 2, (1 - count / 5, count + count / 5)
    figure = Figure((width, depth + 0.5), layout="constrained")
    axes = figure.add_subplot(xlim=ends, ylim=(depth, -0.42), xticks=range(1, count + 1, 1 + count // 21))
    axes.xaxis.tick_top()
    axes.spines[["left", "bottom"]].set_visible(False)
    axes.spines["top"].set(visible=True, bounds=(1, count), position=("data", 0))
    axes.set_yticks(levels, names[:on_the_left])
    right = axes.secondary_yaxis("right", frameon=False)
    right.set_yticks(levels[: count // 2], names[on_the_left:][::-1])
    for place, rank in enumerate(ranks.values()):
        end, level, side = (
            (ends[0], levels[place], "left") if place < on_the_left else (ends[1], levels[count - 1 - place], "right")
        )
        axes.plot([rank, rank, end], [0, level, level], color=INK, lw=0.6)
        axes.text(end, level - 0.01, decimal(rank, 2), ha=side, va="bottom", size=6, color=GREY)
    for place, group in enumerate(test.groups):
        # A dot on each member, since a bar's end alone cannot tell two close ranks apart.
        members = [ranks[name] for name in group]
        axes.plot(members, [_BAR_STEP * (place + 1.3)] * len(group), color=BLUE, lw=1.6, marker="o", markersize=2.4)
    fits = 1 + cd <= count
    if fits:
        axes.plot([1, 1 + cd], [-0.24] * 2, color=BLUE, lw=1, marker="|", markersize=4)
    axes.text(1, -0.29, f"CD = {decimal(cd, 2)}{'' if fits else ', wider than the scale'}", va="bottom")
    return figure
