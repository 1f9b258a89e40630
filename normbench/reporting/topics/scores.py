"""Every condition's scores, how its trials ended, what it cost, and what to know before quoting it."""

from collections.abc import Iterator, Sequence

import pandas as pd

from normbench.core.words import counted, listed, plural
from normbench.reporting.conditions import grouped
from normbench.reporting.contrasts import Json
from normbench.reporting.scoring import OUTCOMES, UNANSWERED, Metrics, Scores, measure
from normbench.reporting.section import Section, Topic
from normbench.reporting.tables import INTERVAL, WHO, Block, Column, Row, Table, columns
from normbench.reporting.topics.raters import panels
from normbench.reporting.wording import percent

MAJORITY = "baseline:majority"

_NOTABLE_UNANSWERED = 0.05
_FEW_CLUSTERS = 20
_MOST_NAMED = 3
_PRICED_TOKENS = 1_000_000


def topic(section: Section) -> Topic:
    shared = [one for one in section.models if one.condition.prices and "reasoner" in one.condition.factors]
    unfinished = [one for one in section.conditions if len(one.items) and not len(one.stories)]
    notes = {
        "Story-exact is undefined where no story has all its questions scored": unfinished,
        "Cost is left out where a reasoner answers, since the tokens are those of two models": shared,
    }
    topic = Topic("Every condition", fields={one.id: _fields(section, one) for one in section.conditions})
    topic.notes = [f"{note}: {_named([str(one.label) for one in those])}." for note, those in notes.items() if those]

    def row(one: Scores) -> Row:
        return [one.condition.scoring, *one.outcomes.values(), _cut_captions(one), *_usage(one).values()]

    counts = columns("count", *map(str.capitalize, OUTCOMES), "Cut captions", "Input tokens", "Output tokens")
    outcomes = Table(
        "outcomes",
        "Outcomes and cost",
        "Unparsed, refused and truncated trials count as wrong, and failed ones are not scored. Tokens are what each "
        "condition takes on its own, captions included, whether or not a reply came from the cache. Cost is in the "
        "currency of the experiment file's prices.",
        [*WHO, Column("Scoring"), *counts, Column("Seconds a trial", "number"), Column("Cost", "money")],
        section.blocks((one, row(one)) for one in section.conditions),
    )
    topic.add(leaderboard(section, section.conditions), outcomes)
    return topic


def leaderboard(section: Section, conditions: Sequence[Scores], name: str = "leaderboard") -> Table:
    def cells(metrics: Metrics) -> Row:
        return [*(cell for share in vars(metrics).values() for cell in (share.value, share.ci)), metrics.accuracy.n]

    conditions = [one for one in conditions if one.condition.model != MAJORITY or name == "leaderboard"]
    mixed = len({one.condition.scoring for one in conditions if one in section.design.main}) > 1
    blocks, apart = [], section.blocks((one, cells(one.metrics)) for one in conditions)[1]
    for group in grouped(conditions, lambda one: (one.label.setting, one.condition.scoring)):
        sound, _ = section.blocks((one, cells(one.metrics)) for one in group)
        blocks.append(Block(sound.rows, f"Scoring: {group[0].condition.scoring}" if mixed else None))
    people = [["People", one.label.setting, *cells(one.metrics)] for one in panels(section) if one.kind == "human"]
    wide = Column("95% CI", "percent range", brief=False)
    return Table(
        name,
        "Leaderboard" if name == "leaderboard" else "Scores by model",
        f"{section.units}, on {section.title}: {section.size}. Intervals are Korn-Graubard's, over "
        f"{plural(section.unit)}. Balanced accuracy gives each answer of a question the same weight. Story-exact is "
        "the share of stories with every answer right. The majority baseline takes its answers from the whole suite.",
        [
            *(*WHO, Column("Accuracy", "percent"), INTERVAL, Column("Balanced", "percent"), wide),
            *(Column("Story-exact", "percent"), wide, Column("Items", "count", brief=False)),
        ],
        [*blocks, Block([*people, ["Majority baseline", "any", *cells(section.majority)]]), apart],
        legend=f"{section.units}. Story-exact counts stories with every answer right." if name == "main" else None,
    )


def warnings(section: Section) -> Iterator[str]:
    """What makes a score mean less than it seems to. Each kind is one sentence, however many conditions it is about."""
    runs, apart = [one for one in section.conditions if one.condition.kind != "rater"], section.design.apart

    def unanswered(one: Scores) -> str | None:
        counts = {name: one.outcomes[name] for name in UNANSWERED if one.outcomes[name]}
        share = sum(counts.values()) / max(1, len(one.trials) - one.outcomes["failed"])
        parts = ", ".join(f"{count:,} {name}" for name, count in counts.items())
        return f"{percent(share)}: {parts}" if share > _NOTABLE_UNANSWERED else None

    def missing(one: Scores) -> str:
        counts = {"failed": one.outcomes["failed"], "not yet run": one.missing - one.outcomes["failed"]}
        return listed([f"{counted(count, 'trial')} {what}" for what, count in counts.items() if count])

    kinds = {
        "Partial or broken conditions stand apart, and change no other result: {}.": lambda one: apart.get(one.id),
        "Some conditions are incomplete: {}. Running them again retries those trials.": missing,
        "Trials that were not answered count as wrong: {}.": unanswered,
        "Captions that looped or reached the token limit were ended early: {}.": _cut_captions,
        "Several hosts answered within one condition: {}.": lambda one: (
            len(one.condition.provenance.hosts) > 1 and listed(sorted(one.condition.provenance.hosts))
        ),
    }
    for sentence, detail in kinds.items():
        if found := [f"{one.label} ({said})" for one in runs if (said := detail(one))]:
            yield sentence.format(_named(found))
    settings = grouped(section.main, lambda one: one.label.setting)
    if any(len({one.condition.scoring for one in same}) > 1 for same in settings):
        yield (
            "Models that were scored in different ways are not ranked or averaged together. To compare them, run them "
            "all with --scoring generate."
        )
    if any(one.condition.pictures > 1 for one in section.conditions):
        yield "Some conditions saw other pixels under the same settings. They are marked pictures=N, and kept apart."
    if section.unmet_primary:
        yield "There is no headline: no model has finished both sides of the experiment file's primary comparison."


def data_notes(section: Section) -> Iterator[str]:
    """What this much data cannot give."""
    clusters = section.items["cluster"].nunique()
    if clusters == 0:
        yield "Every score is undefined: no trial was scored."
    elif clusters == 1:
        yield f"Intervals and t-tests are undefined: they need two {plural(section.unit)}, and there is one."
    elif clusters < _FEW_CLUSTERS:
        yield f"With only {counted(clusters, section.unit)}, a gap that is not significant may still be large."
    if not any(one.condition.kind == "model" for one in section.every):
        yield "Every test is undefined: baselines and raters are not tested, and there is no model."
    elif any(one.condition.story_shown for one in section.models):
        yield "These items show their story beside their picture, so no gap here measures seeing against reading."
    elif not any(one.text_against_picture and not one.partial for one in section.compared("gap")):
        yield (
            "Text is not tested against pictures: no model finished both on all "
            f"{counted(section.items['story'].nunique(), 'story')}, with the same settings, weights and host."
        )


def _named(names: Sequence[str]) -> str:
    more = f"; and {len(names) - _MOST_NAMED} more" if len(names) > _MOST_NAMED + 1 else ""
    return "; ".join(names[:_MOST_NAMED] if more else names) + more


def _cut_captions(one: Scores) -> int:
    return len(one.trials.loc[one.trials["caption_truncated"].fillna(False), ["story", "repeat"]].drop_duplicates())


def _usage(one: Scores) -> Json:
    """What no backend counted is None. A reasoner's tokens are among them, and one model's prices do not fit those."""

    def total(counts: pd.Series) -> int | None:
        return int(counts.sum()) if counts.count() else None

    read, written, prices = total(one.trials["input_tokens"]), total(one.trials["output_tokens"]), one.condition.prices
    cost = None
    if prices and read is not None and written is not None and "reasoner" not in one.condition.factors:
        cost = (read * prices["input"] + written * prices["output"]) / _PRICED_TOKENS
    latency = float(one.trials["latency"].mean()) if one.trials["latency"].count() else None
    return {"input_tokens": read, "output_tokens": written, "latency": latency, "cost": cost}


def _fields(section: Section, one: Scores) -> Json:
    def values(metrics: Metrics) -> Json:
        return {name: share.value for name, share in vars(metrics).items()}

    condition, reference = one.condition, section.design.references.get(one.id)
    return {
        "factors": dict(condition.factors),
        **{name: getattr(condition, name) for name in ("model", "mode", "suite", "suite_hash", "kind", "scoring")},
        "label": str(one.label),
        "trials": len(one.trials),
        "items": len(one.items),
        "complete": not one.missing and one.id not in section.design.apart,
        "apart": section.design.apart.get(one.id),
        "ablation_of": reference.id if reference and section.design.is_ablation(one) else None,
        **values(one.metrics),
        "ci": {name: share.ci for name, share in vars(one.metrics).items()},
        "unit": section.unit,
        "outcomes": one.outcomes,
        "truncated_captions": _cut_captions(one),
        "majority": values(measure(one.items, one.stories, "majority")),
        "usage": _usage(one),
    }
