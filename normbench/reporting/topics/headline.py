"""What a report opens with: one finding, the main table, and one figure."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from normbench.core.hashing import digest
from normbench.core.modes import PICTURE_MODES
from normbench.core.words import counted, listed, plural
from normbench.reporting.conditions import factors_text, grouped, mode_order
from normbench.reporting.contrasts import Contrast, sentence
from normbench.reporting.figures import Dot, Plot, dot_plot
from normbench.reporting.scoring import Scores, accuracy, balanced_accuracy, mean_of
from normbench.reporting.section import APART, Section, Topic
from normbench.reporting.tables import INTERVAL, Block, Column, P, Row, Table, columns
from normbench.reporting.topics.ladder import curves
from normbench.reporting.topics.raters import panels
from normbench.reporting.topics.scores import MAJORITY, data_notes, leaderboard, warnings
from normbench.reporting.wording import (
    SCORING,
    capitalised,
    decimal,
    modes_explained,
    percent,
    source,
    t_clause,
    with_interval,
)
from normbench.stats.intervals import Share
from normbench.store.conditions import PICTURE_FACTORS, TASK_FACTORS, VIDEO_FACTORS

_OF_PICTURES = (*PICTURE_FACTORS, *VIDEO_FACTORS)
_NOT_OF_PICTURES = [name for name in TASK_FACTORS if name not in _OF_PICTURES]

_Setting = tuple[str, str]
"""A column of the main table: a mode, and which pictures it showed."""


@dataclass(frozen=True)
class _Line:
    """A model or the mean of several, as the table and the figure both give it."""

    heading: str
    name: str
    scores: Mapping[_Setting, Share]
    gap: Contrast | None = None


def topic(section: Section) -> Topic:
    shown = [one for one in section.conditions if not section.design.is_ablation(one) and one.condition.kind != "rater"]
    lines = list(_lines(section))
    if section.gap:
        table = _main_table(section, section.gap, lines, shown)
    else:
        table = leaderboard(section, shown or section.conditions, "main")
    return Topic(
        "Headline",
        [*_lead(section), *_balanced(section)],
        tables=[table],
        plots=list(curves(section)) if section.probed else [_accuracy_plot(section, lines)] if lines else [],
        warnings=list(warnings(section)),
        notes=list(data_notes(section)),
    )


def _lead(section: Section) -> Iterator[str]:
    lead = section.headline or (section.gap if section.gap and section.shows(section.gap.conditions) else None)
    if lead:
        yield sentence(lead) + (
            "" if section.shows(lead.conditions) else " It includes conditions that the filter hides."
        )
    if lead and lead.text_against_picture and (test := lead.by_story).dz is not None:
        over = f"{test.n:,} pairs of model and story" if len(lead.pairs) > 1 else counted(test.n, "story")
        result = f"{t_clause(test)}, d_z = {decimal(test.dz, 2)}"
        yield f"The paper's test, over {over}, holds for these stories only: {result}."


def _balanced(section: Section) -> Iterator[str]:
    """Most right answers are no, so accuracy alone flatters."""
    gap, floor = section.gap, percent(section.majority.balanced_accuracy.value)
    if gap and section.shows(gap.conditions) and len(gap.shared[0]):
        sides = zip(gap.items, gap.words, strict=True)
        scores = [f"{percent(balanced_accuracy(items).value)} {words}" for items, words in sides]
        yield f"Balanced accuracy is {listed(scores)}, where the majority baseline gets {floor}."
    for pool in [] if gap else section.design.pools:
        if shown := [one for one in pool if one.id in section.shown]:
            values = {one: round(one.metrics.balanced_accuracy.value or 0, 12) for one in shown}
            best, *tied = (one for one in shown if values[one] == max(values.values()))
            has = "the highest balanced accuracy," if len(shown) > 1 else "a balanced accuracy of"
            found = f"{best.label.without_mode} has {has} {with_interval(best.metrics.balanced_accuracy)}"
            if tied:
                names = listed([one.label.without_mode for one in (best, *tied)], 4)
                found = f"{names} tie for {has} {percent(values[best])}"
            doubt = f" These data do not show that {'they beat' if tied else 'it beats'} chance"
            doubt = (
                "" if all(one.beats_chance for one in (best, *tied)) else f"{doubt}, which is {percent(best.chance)}."
            )
            yield f"{capitalised(source(best.label.mode))}, {found}, where the majority baseline gets {floor}.{doubt}"


def _setting(one: Scores) -> _Setting:
    return one.label.mode, factors_text(one.condition.chosen(_OF_PICTURES))


def _settings(gap: Contrast) -> list[_Setting]:
    return [_setting(gap.pairs[0].first), _setting(gap.pairs[0].second)]


def _system(one: Scores) -> str:
    return one.label.system.removesuffix(one.label.version)


def _line(heading: str, name: str, members: Sequence[Scores], gap: Contrast | None = None) -> _Line:
    """The two sides of a gap are scored on the items that both finished."""
    scores = {_setting(own[0]): accuracy(mean_of([one.items for one in own])) for own in grouped(members, _setting)}
    return _Line(heading, name, scores | (dict(zip(_settings(gap), gap.accuracies, strict=True)) if gap else {}), gap)


def _lines(section: Section) -> Iterator[_Line]:
    """Models that took different tests, or were scored in different ways, come under headings of their own."""

    def test_in_any_mode(one: Scores) -> str:
        return digest([one.condition.suite_hash, one.condition.scoring, one.condition.chosen(_NOT_OF_PICTURES)])

    first, tests = section.gap, grouped(section.main, test_in_any_mode)
    gaps = [first, *section.compared("gap")] if first else []
    gaps = [one for one in gaps if not one.partial and _settings(one) == _settings(gaps[0])]
    for members in sorted(tests, key=lambda own: not (first and any(one.id in first.conditions for one in own))):
        condition = members[0].condition
        scoring, task = condition.scoring or "", factors_text(condition.chosen(_NOT_OF_PICTURES))
        heading = f"Scored {SCORING.get(scoring, scoring)}{f', with {task}' if task else ''}" if len(tests) > 1 else ""
        mean = next((one for one in gaps if any(pair.second in members for pair in one.pairs)), None)
        each = {
            _system(one.pairs[0].second): one for one in (mean.each if mean else ()) if section.shows(one.conditions)
        }
        for own in grouped(members, _system):
            yield _line(heading, _system(own[0]), own, each.get(_system(own[0])))
        if mean and len(mean.each) > 1 and section.shows(mean.conditions):
            settings = grouped((one for one in members if _system(one) in each), _setting)
            yield _line(heading, mean.subject, [one for own in settings if len(own) == len(each) for one in own], mean)


def _main_table(section: Section, gap: Contrast, lines: Sequence[_Line], shown: Sequence[Scores]) -> Table:
    others = [one for one in shown if one not in section.design.main and one.condition.model != MAJORITY]
    floors: list[_Line] = []
    apart: list[_Line] = []
    names = {one: section.named(one.label.without_mode, [one.id]) for one in others}
    for own in grouped(others, names.get):
        (apart if own[0].id in section.design.apart else floors).append(_line("", names[own[0]], own))
    found = {setting for line in (*lines, *floors, *apart) for setting in line.scores}
    settings = sorted(found, key=lambda setting: (mode_order(setting[0]), setting))
    # People look at a comic and answer, so their score stands beside every mode that shows the same pictures.
    people = {_setting(one.raters[0]): one.metrics.accuracy for one in panels(section) if one.kind == "human"}
    seen = {one: ("image", one[1]) if one[0] in PICTURE_MODES else one for one in settings}
    if beside := {one: people[seen[one]] for one in settings if seen[one] in people}:
        floors.insert(0, _Line("", "People", beside))
    floors.append(_Line("", "Majority baseline", dict.fromkeys(settings, section.majority.accuracy)))

    def row(line: _Line) -> Row:
        test = [line.gap.test.mean_gap, line.gap.test.gap_ci, line.gap.p_holm] if line.gap else [""] * 3
        return [line.name, *(line.scores[one].value if one in line.scores else "" for one in settings), *test]

    blocks = []
    for test in grouped(lines, lambda line: line.heading):
        means = [line for line in test if line.gap and len(line.gap.pairs) > 1]
        blocks += [Block([row(one) for one in test if one not in means], test[0].heading), Block(list(map(row, means)))]
    meaning = f"The gap{gap.weighting} is {' minus '.join(gap.modes)}"
    corrected = "" if gap.headline else " It is exploratory."
    if len(gap.each) > 1:
        role = "the primary test, and is not corrected" if gap.headline else "exploratory too"
        corrected = f" Each model's p is exploratory, with Holm's correction over the models. The mean is {role}."
    tested = f", with a paired t-test on the means of {counted(gap.test.n, section.unit)}.{corrected}"
    tested, units = tested if gap.test.n > 1 else ".", section.units
    titles = [mode.capitalize() + (f" ({pictures})" if pictures else "") for mode, pictures in settings]
    return Table(
        "main",
        "Accuracy by model and mode",
        f"{units}, on {section.title}: {section.size}. {modes_explained(mode for mode, _ in settings)} {meaning}, "
        f"in points{tested}",
        [Column("Model"), *columns("percent", *titles, "Gap"), INTERVAL, P],
        [*blocks, Block(list(map(row, floors))), Block(list(map(row, apart)), APART)],
        legend=f"{units}. {meaning}." + (" Each model's p is exploratory (Holm)." if len(gap.each) > 1 else ""),
    )


def _accuracy_plot(section: Section, lines: Sequence[_Line]) -> Plot:
    """Where one mode was run with several kinds of picture, each kind has a row."""
    settings, floor = {setting for line in lines for setting in line.scores}, section.majority.accuracy.value
    plain = len(settings) == len(dict(settings))
    dots = [
        Dot(line.heading, line.name if plain or not drawn else f"{line.name} ({drawn})", mode, one.value, one.ci, floor)
        for line in lines
        for (mode, drawn), one in line.scores.items()
    ]
    caption = f"Each model in each mode, with 95% intervals over {plural(section.unit)}."
    caption += " Modes are paired, so a gap can be significant where the intervals overlap." if section.gap else ""
    return Plot("accuracy", "Accuracy", caption, partial(dot_plot, dots))
