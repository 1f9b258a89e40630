"""From trials to scores. `report`, `diagnose`, `train` and the app all count by `score_conditions`."""

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property, reduce
from typing import Any, get_args

import numpy as np
import pandas as pd
from scipy.special import bdtrc

from normbench.core.item import is_study
from normbench.core.words import listed
from normbench.evaluation.baselines import AnswerKey, MajorityBaseline, answer_classes
from normbench.reporting.conditions import Label, label_conditions
from normbench.reporting.results import Results
from normbench.stats.intervals import Share, balanced_korn_graubard, korn_graubard
from normbench.stats.samples import ALPHA
from normbench.store.conditions import Condition
from normbench.store.trials import Outcome

OUTCOMES = get_args(Outcome)
UNANSWERED = ("unparsed", "refused", "truncated")
CAUSES = ("seeing", "reasoning", "unexplained")

_ITEM_COLUMNS = [
    *("story", "story_hash", "family", "cluster", "norm", "variant", "category", "question", "tags"),
    *("answer_class", "correct", "majority", "guess"),
]


@dataclass(frozen=True)
class Metrics:
    accuracy: Share
    balanced_accuracy: Share
    story_exact: Share


@dataclass(frozen=True, eq=False)
class Scores:
    """One condition's results. Both frames are indexed by a code for the id, which all conditions share.

    In each, `correct` is the mean over scored repeats and `majority` is the majority baseline's score. Items that are
    scored jointly are one row, and a trial's `unit` is its row. `answer_class` numbers the right answers of a question
    that is scored by mean recall, and is -1 for other questions. A story is correct when every answer is, and is listed
    only if all its questions were scored. A `probe` of `ladder` is a trial and no item: it only gives a wrong judgement
    its `cause`.
    """

    condition: Condition
    label: Label
    trials: pd.DataFrame
    items: pd.DataFrame
    stories: pd.DataFrame

    @property
    def id(self) -> str:
        return self.condition.id

    @cached_property
    def metrics(self) -> Metrics:
        return measure(self.items, self.stories)

    @cached_property
    def outcomes(self) -> dict[str, int]:
        counts = self.trials["outcome"].value_counts()
        return {outcome: int(counts.get(outcome, 0)) for outcome in OUTCOMES}

    @property
    def probed(self) -> bool:
        return "cause" in self.trials

    @cached_property
    def pairs(self) -> pd.DataFrame:
        """A row for each two twins that were both scored, which is right only if both are, averaged over repeats."""
        if self.trials["twin"].isna().all():
            return self.items[:0]
        scored = self.trials.dropna(subset="correct").astype({"item": "str", "twin": "str"})
        twins = scored[["item", "repeat", "correct", "majority"]].rename(columns={"item": "twin"})
        both = scored.dropna(subset="twin").merge(twins, on=["twin", "repeat"], suffixes=("", "_twin"))
        both = both.assign(**{name: both[name] * both[f"{name}_twin"] for name in ("correct", "majority")})
        # Each side may name the other, so a pair can be met twice.
        pairs = both.groupby(
            np.array([json.dumps(sorted(ids)) for ids in zip(both["item"], both["twin"], strict=True)])
        )
        return pairs.agg({"tags": "first", "cluster": "first", "majority": "first", "correct": "mean"})

    @property
    def missing(self) -> int:
        """Trials that failed, or that a run planned and never reached."""
        return self.outcomes["failed"] + max(0, self.condition.planned - len(self.trials))

    @cached_property
    def chance(self) -> float:
        """The balanced accuracy of guessing or of the majority baseline, whichever is higher."""
        return max(balanced_accuracy(self.items, column).value or 0 for column in ("majority", "guess"))

    @property
    def beats_chance(self) -> bool:
        interval = self.metrics.balanced_accuracy.ci
        return interval is not None and interval[0] > self.chance

    def on(self, items: pd.Index) -> "Scores":
        """Only these items, in this order, and the stories that are whole among them."""
        if items.equals(self.items.index):
            return self
        broken = self.items.loc[self.items.index.difference(items), "story"]
        return replace(self, items=self.items.loc[items], stories=self.stories.drop(broken.unique(), errors="ignore"))

    def means(self, unit: str) -> pd.Series:
        """Accuracy in each `story` or `cluster`."""
        return self.items.groupby(unit)["correct"].mean()


def score_conditions(results: Results, cluster: str = "family") -> list[Scores]:
    """In the order of the conditions. `cluster` is the column whose groups count as independent: `family` or `norm`."""
    trials = results.trials
    families, norms = trials["family"].cat.codes.astype("int32"), trials["norm"].cat.codes.astype("int32")
    trials = trials.assign(
        cluster=families.where(norms < 0, -1 - norms) if cluster == "norm" else families,
        story_id=trials["story"],
        story=trials["story"].cat.codes.astype("int32"),
        questions=_questions_in_story(results),
    )
    suites = trials.drop_duplicates(["suite_hash", "item_hash"]).groupby("suite_hash", observed=True)
    answers = {one.suite_hash: one.majority_answers for one in results.conditions.values() if one.kind != "rater"}

    @cache
    def facts(suite_hash: str, rotate: bool) -> pd.DataFrame:
        return _item_facts(suites.get_group(suite_hash), answers.get(suite_hash, {}), rotate)

    labels, scored = label_conditions(results.conditions.values()), {}
    for key, own in trials.groupby("condition", observed=True):
        condition = results.conditions[str(key)]
        known = facts(condition.suite_hash, "rotate" in condition.factors)
        own = own.assign(**known.loc[own["item_hash"].cat.codes].set_axis(own.index))
        own = own.assign(cause=_causes(own)) if known["probe"].any() else own
        scored[key] = Scores(condition, labels[condition.id], own, _item_scores(own), _story_scores(own))
    return [scored[key] for key in results.conditions if key in scored]


def measure(items: pd.DataFrame, stories: pd.DataFrame, column: str = "correct") -> Metrics:
    """The three scores with their intervals. Name the column `majority` to get the baseline's."""
    return Metrics(accuracy(items, column), balanced_accuracy(items, column), accuracy(stories, column))


def accuracy(rows: pd.DataFrame, column: str = "correct") -> Share:
    return korn_graubard(rows[column], rows["cluster"])


def balanced_accuracy(items: pd.DataFrame, column: str = "correct") -> Share:
    return balanced_korn_graubard(items[column], items["cluster"], items["question"], items["answer_class"])


def balanced_weights(items: pd.DataFrame) -> pd.Series:
    """Each item's share of the balanced accuracy."""
    classes = items.groupby("question", observed=True)["answer_class"].transform("nunique")
    alike = items.groupby(["question", "answer_class"], observed=True)["correct"].transform("size")
    return 1 / (items["question"].nunique() * classes * alike)


def shared_items(sides: Sequence[Scores]) -> tuple[pd.Index, int]:
    """The items that every side finished, and how many others any side did."""
    indexes = [side.items.index for side in sides]
    shared = reduce(pd.Index.intersection, indexes)
    return shared, len(reduce(pd.Index.union, indexes)) - len(shared)


def mean_of(frames: Sequence[pd.DataFrame]) -> pd.DataFrame:
    """Each item or story that any of these frames holds, with its mean score over those that do."""
    rows = every_row(frames)
    return rows.assign(correct=pd.concat([frame["correct"] for frame in frames]).groupby(level=0).mean())


def every_row(frames: Iterable[pd.DataFrame]) -> pd.DataFrame:
    """Each item or story that any of these frames holds, once."""

    def with_new_rows(known: pd.DataFrame, more: pd.DataFrame) -> pd.DataFrame:
        new = ~more.index.isin(known.index)
        return pd.concat([known, more[new]]) if new.any() else known

    return reduce(with_new_rows, frames)


def tag_columns(items: pd.DataFrame) -> pd.DataFrame:
    """A column for each tag that any of the items carries."""
    used = items["tags"].unique().tolist()
    table = pd.DataFrame([json.loads(text) for text in used], index=used)
    return table.reindex(items["tags"].tolist()).set_axis(items.index)


def _item_facts(items: pd.DataFrame, answers: Mapping[str, Any] | None, rotate: bool) -> pd.DataFrame:
    """What scoring needs to know of a suite's items, given one trial of each. The index is the code of their hashes."""
    ids, questions = items["item"].tolist(), items["question"].tolist()
    options = [dict(json.loads(text)) for text in items["options"].tolist()]
    truths = [json.loads(text) for text in items["truth"].tolist()]
    of_norm = items["norm"].notna() & (not is_study(items["suite"].iloc[0]))
    formats, norms, joint = items["format"].tolist(), items["norm"].tolist(), items["joint"] != "[]"
    keys = list(map(AnswerKey, questions, formats, options, truths, of_norm, norms, joint))
    majority = MajorityBaseline.count(keys) if answers is None else MajorityBaseline(answers)
    groups = [sorted({one, *json.loads(others)}) for one, others in zip(ids, items["joint"].tolist(), strict=True)]
    question_of = dict(zip(ids, questions, strict=True))
    together = [listed(sorted({question_of[one] for one in group if one in question_of})) for group in groups]
    facts = {
        "unit": pd.Index(items["item"].cat.categories).get_indexer([group[0] for group in groups]).astype("int32"),
        "members": pd.array(list(map(len, groups)), "int16"),
        "probe": items["tags"].isin([text for text in items["tags"].unique() if _is_probe(json.loads(text))]).array,
        "asked": pd.Categorical(questions),
        "question": pd.Categorical(together),
        "majority": [float(majority.is_right(key, rotate=rotate)) for key in keys],
        "guess": [1 / len(keys) if keys else 0.0 for keys in options],
        "answer_class": pd.array(answer_classes(keys), "int32"),
    }
    return pd.DataFrame(facts).set_axis(items["item_hash"].cat.codes.to_numpy())


def _is_probe(tags: Mapping[str, str]) -> bool:
    """By its tags and not by its suite, so that `ladder` is scored alike when it comes back as an outside set."""
    return tags.get("asks") == "fact" and tags.keys() >= {"strand", "level"}


def _causes(trials: pd.DataFrame) -> pd.Series:
    """One of `CAUSES` for each wrong judgement. A story has one judgement, and its other questions are its probes."""
    answered = trials["outcome"] == "answered"
    probes = trials["correct"].where(trials["probe"] & answered).groupby([trials["story"], trials["repeat"]])
    lowest, complete = probes.transform("min"), probes.transform("count") == trials["questions"] - 1
    had_the_facts = (lowest == 1) & complete & _beats_guessing(trials[trials["probe"] & answered])
    causes = np.select([answered & (lowest == 0), answered & had_the_facts], CAUSES[:2], CAUSES[2])
    return pd.Series(causes, trials.index, "category").where((trials["correct"] == 0) & ~trials["probe"])


def _beats_guessing(probes: pd.DataFrame) -> bool:
    """A model that guesses gets all of some stories' probes right too, and those say nothing of its reasoning."""
    items = probes.groupby("unit")[["correct", "guess"]].mean()
    return len(items) > 0 and bool(bdtrc(round(items["correct"].sum()) - 1, len(items), items["guess"].mean()) < ALPHA)


def _questions_in_story(results: Results) -> pd.Series:
    """For each trial, how many questions its story has. NaN where that cannot be told.

    A run stores a story's trials together, failed ones too. A rater can stop midway, and then only a run can tell.
    """
    trials = results.trials
    counts = trials["correct"].notna() | (trials["outcome"] == "failed")  # An open answer may still lack its grade.
    own = (
        trials["item"].where(counts).groupby([trials["condition"], trials["story"]], observed=True).transform("nunique")
    )
    raters = [one for one in results.conditions.values() if one.kind == "rater"]
    made = trials["condition"].value_counts()
    midway = trials["condition"].isin([rater.id for rater in raters if made[rater.id] < rater.planned])
    if not midway.any():
        return own
    run = ~trials["condition"].isin([rater.id for rater in raters]) & (trials["format"] != "open")
    asked = trials["item"].where(run).groupby(trials["story_hash"], observed=True).transform("nunique")
    return own.mask(midway, asked.where(asked > 0))


def _item_scores(trials: pd.DataFrame) -> pd.DataFrame:
    """Items that are scored jointly become one, which is right only if all are, and is scored only if all are."""
    scored = trials.loc[trials["correct"].notna() & ~trials["probe"], [*_ITEM_COLUMNS, "unit", "repeat", "members"]]
    if (scored["members"] > 1).any():
        groups = scored.groupby(["unit", "repeat"])
        joined = groups[["correct", "majority", "guess"]].transform("prod")
        whole = groups["correct"].transform("size") == scored["members"]
        scored = scored.assign(**joined)[whole].drop_duplicates(["unit", "repeat"])
    items = scored[_ITEM_COLUMNS].set_axis(pd.Index(scored["unit"].to_numpy()))
    if items.index.has_duplicates:
        items = items[~items.index.duplicated()].assign(correct=items.groupby(level=0)["correct"].mean())
    return items.sort_index()


def _story_scores(trials: pd.DataFrame) -> pd.DataFrame:
    tries = trials.groupby(["story", "repeat"])
    lowest = tries[["correct", "majority", "cluster", "questions"]].min()
    whole = lowest[(tries["correct"].count() == lowest["questions"]) & (lowest["questions"] > 0)]
    return whole.groupby(level="story").agg({"correct": "mean", "majority": "first", "cluster": "first"})
