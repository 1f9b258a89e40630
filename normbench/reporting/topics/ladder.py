"""The `ladder` suite: pair accuracy by level, the highest level that a model holds, and what its probes explain."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import takewhile

from matplotlib.figure import Figure

from normbench.core.words import counted, plural
from normbench.reporting.conditions import grouped
from normbench.reporting.contrasts import Json
from normbench.reporting.figures import BASELINE, COLUMN, Plot, mark, mode_legend, wrapped
from normbench.reporting.scoring import CAUSES, Scores, accuracy, tag_columns
from normbench.reporting.section import Section, Topic
from normbench.reporting.tables import INTERVAL, WHO, Column, Row, Table, columns
from normbench.reporting.topics.scores import MAJORITY

GUESSING = 0.25
LEVELS = ("1", "2", "3", "4", "5")
STRANDS = ("witness", "custom")

_HOLDS = "A level is held if its 95% interval lies above the 25% of guessing, and so does that of every level below."


def topic(section: Section) -> Topic:
    if not section.probed:
        return Topic("Levels")
    found = {one: {strand: _climb(one, strand) for strand in ("both", *STRANDS)} for one in section.conditions}
    topic = Topic("Levels", fields={one.id: {"ladder": own} for one, own in found.items()})
    listed = [one for one in section.plain if one.condition.model != MAJORITY]

    def brief(own: Json) -> Row:
        errors = sum(own["errors"].values())
        shares = [own["errors"][cause] / errors if errors else None for cause in CAUSES[:2]]
        return [*(level["accuracy"] for level in own["levels"].values()), own["holds"], own["probes"], errors, *shares]

    def in_full(strand: str, own: Json) -> Row:
        return [strand, *(level[key] for level in own["levels"].values() for key in ("accuracy", "ci")), own["holds"]]

    holds, causes = Column("Holds", "count"), columns("percent", "Seeing", "Reasoning")
    probes = Column("Probes right", "percent", brief=False), Column("Errors", "count", brief=False)
    levels = Table(
        "levels",
        "Pair accuracy by level",
        f"In % of the pairs of twin judgements with both right, at levels 1 to 5. {_HOLDS} Seeing is the share of "
        "wrong judgements with a wrong probe, and reasoning the share with every probe right. In any others, the "
        "judgement or a probe went unanswered, or the model's probes are not shown to beat guessing. From the text, "
        "seeing means reading.",
        [*WHO, *columns("percent", *(f"L{level}" for level in LEVELS)), holds, *probes, *causes],
        section.blocks((one, brief(found[one]["both"])) for one in listed),
        legend="Pairs right by level, in %. Holds: the last level of an unbroken run whose intervals lie above "
        "guessing's 25%. Seeing and reasoning: % of wrong judgements with a wrong probe, and with every probe right.",
    )
    scores = [column for level in LEVELS for column in (Column(f"L{level}", "percent"), INTERVAL)]
    by_strand = Table(
        "levels-by-strand",
        "Pair accuracy by level and strand",
        f"In %, with intervals over {plural(section.unit)}. The rule is stated in witness, and not in custom. {_HOLDS}",
        [*WHO, Column("Strand"), *scores, holds],
        section.blocks((one, in_full(strand, found[one][strand])) for one in listed for strand in STRANDS),
    )
    topic.add(levels, by_strand)
    topic.plots += curves(section, STRANDS)
    if unexplained := [one for one in section.main if found[one]["both"]["errors"]["unexplained"]]:
        topic.summary.append(
            f"In {counted(len(unexplained), 'condition')}, some errors are of neither kind: an answer is missing, or "
            "the probes are not shown to beat guessing."
        )
    # Even a perfect score on two pairs has an interval that reaches below guessing.
    if any(level["n"] < 3 for one in section.main for level in found[one]["both"]["levels"].values()):
        topic.summary.append("No level can be held on fewer than three pairs, and some have fewer. Raise --limit.")
    return topic


def _climb(one: Scores, strand: str) -> Json:
    """One condition on one strand, or on `both`."""
    pairs, trials = (
        rows.assign(**tag_columns(rows).reindex(columns=["strand", "level"])) for rows in (one.pairs, one.trials)
    )
    if strand in STRANDS:
        pairs, trials = pairs[pairs["strand"] == strand], trials[trials["strand"] == strand]

    def explained(levels: Sequence[str]) -> Json:
        own = trials[trials["level"].isin(levels)]
        errors = {cause: int((own["cause"] == cause).sum()) for cause in CAUSES}
        return {"probes": accuracy(own[own["probe"]].dropna(subset="correct")).value, "errors": errors}

    shares = {level: accuracy(pairs[pairs["level"] == level]) for level in LEVELS}
    held = list(takewhile(lambda share: share.ci and share.ci[0] > GUESSING, shares.values()))
    by_level = {
        key: {"n": own.n, "accuracy": own.value, "ci": own.ci, **explained([key])} for key, own in shares.items()
    }
    return {"holds": len(held), **explained(LEVELS), "levels": by_level}


def curves(section: Section, strands: Sequence[str] = ("both",)) -> Iterator[Plot]:
    """A panel for each model and strand, with a curve for each mode."""
    apart = len(strands) > 1
    panels = {
        own[0].label.without_mode + (f": {strand}" if apart else ""): [(one, strand) for one in own]
        for own in grouped(section.main, lambda one: one.label.without_mode)
        for strand in strands
    }
    caption = f"Pairs of twin judgements with both right, with 95% intervals over {plural(section.unit)}."
    name, title = ("levels-by-strand", " and strand") if apart else ("levels", "")
    if panels:
        yield Plot(name, f"Pair accuracy by level{title}", caption, partial(_draw, panels))


def _draw(panels: Mapping[str, Sequence[tuple[Scores, str]]]) -> Figure:
    across = min(len(panels), 2)
    down = -(-len(panels) // across)
    figure = Figure((COLUMN, 0.7 + down * (1.6 if across == 1 else 1.15)), layout="constrained")
    for place, (title, lines) in enumerate(panels.items(), 1):
        axes = figure.add_subplot(down, across, place, xticks=range(1, 6), xlim=(0.6, 5.4), ylim=(-4, 104))
        axes.set_title(wrapped(title, 38 // across), pad=3, size=7)
        axes.set_yticks(range(0, 101, 25))
        axes.grid(axis="y")
        axes.axhline(100 * GUESSING, **BASELINE)
        for order, (one, strand) in enumerate(lines):
            shift, look = 0.12 * (order - (len(lines) - 1) / 2), mark(one.label.mode)
            points = {int(key) + shift: own for key, own in _climb(one, strand)["levels"].items() if own["n"]}
            axes.plot(list(points), [100 * own["accuracy"] for own in points.values()], **look)
            for level, own in points.items():
                axes.plot([level] * len(own["ci"] or ()), [100 * end for end in own["ci"] or ()], look["color"], lw=0.7)
    figure.supxlabel("Level", size=7)
    figure.supylabel("Pairs right (%)", size=7)
    mode_legend(figure, {one.label.mode for lines in panels.values() for one, _ in lines}, "Guessing")
    return figure
