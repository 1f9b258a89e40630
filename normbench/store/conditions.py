"""The condition: what its factors mean, the record of each of its runs, what answered in it, and removing it."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping
from contextlib import ExitStack
from dataclasses import dataclass, field, replace
from typing import Any, Self

from filelock import Timeout

from normbench.core.errors import InputError
from normbench.core.hashing import digest
from normbench.core.version import VERSION
from normbench.datasets.sets import FORMATS
from normbench.store.workspace import Workspace, from_json, now, to_json

STORY_FACTORS = ("suite", "seed", "families")
"""These choose the stories, so conditions that differ in one have no item in common."""
LANGUAGE_FACTORS = ("language", "comic_language")
WORDING_FACTORS = (*LANGUAGE_FACTORS, "prompts", "narration")
"""These reword the same items. They change the suite's hash, and items are then matched by id."""
PICTURE_FACTORS = ("style", "lettering", "layout", "font", "comics", "edition", "drop_panel", "pictures")
VIDEO_FACTORS = ("frames", "video_as")
TASK_FACTORS = (*WORDING_FACTORS, *PICTURE_FACTORS, *VIDEO_FACTORS, "rotate", "judge")
"""These change the test. Any factor that is not named here is taken to belong to the system under test."""
METHOD_FACTORS = ("assist", "reasoning", "reasoner")
"""These help a model, so its name always says that it had them."""
SPEC_FACTORS = ("model", "reasoner", "judge")
"""These name models."""

_RECORDED = ("prompts", "settings", "identities")
_TESTED_ROLES = ("captioner", "reasoner", "model")
"""The first of these that takes part is the condition's own model. In caption mode another may answer."""

_GOING = "(SELECT value FROM json_each(:ids))"
_NUMBERS = f"(SELECT number FROM conditions WHERE id IN {_GOING})"
_UNSHARED_REPLIES = f"""
    FROM replies WHERE key NOT IN (SELECT reply FROM reply_uses WHERE condition NOT IN {_GOING}) AND (
        made IS NOT NULL
        OR (SELECT min(id IN {_GOING}) FROM format_1_conditions WHERE NOT removed)
        OR key IN (SELECT reply FROM reply_uses) AND NOT EXISTS (SELECT 1 FROM format_1_conditions WHERE NOT removed)
    )
"""
_REMOVAL = (
    f"DELETE {_UNSHARED_REPLIES}",
    f"DELETE FROM reply_uses WHERE condition IN {_GOING}",
    f"DELETE FROM request_uses WHERE condition IN {_GOING}",
    "DELETE FROM requests WHERE reply NOT IN (SELECT reply FROM request_uses)",
    f"UPDATE format_1_conditions SET removed = 1 WHERE id IN {_GOING}",
    f"DELETE FROM trials WHERE condition IN {_NUMBERS}",
    f"DELETE FROM episodes WHERE condition IN {_NUMBERS}",
    f"DELETE FROM runs WHERE condition IN {_NUMBERS}",
    f"DELETE FROM conditions WHERE id IN {_GOING}",
    "DELETE FROM captions WHERE number NOT IN (SELECT caption FROM trials WHERE caption IS NOT NULL)",
    "DELETE FROM open_answers WHERE (item, raw) NOT IN (SELECT item, raw FROM trials WHERE raw IS NOT NULL"
    " AND item IN (SELECT item FROM open_answers))",
    "DELETE FROM deck_stories WHERE deck IN (SELECT number FROM decks WHERE json_extract(factors, '$.grading'))"
    " AND story NOT IN (SELECT story FROM items WHERE number IN (SELECT card FROM open_answers))",
)


@dataclass
class Provenance:
    """What answered, and when. A counter holds trials or episodes, but none that recorded nothing, as in format 1."""

    served_models: Counter[str] = field(default_factory=Counter)
    fingerprints: Counter[str] = field(default_factory=Counter)
    hosts: Counter[str] = field(default_factory=Counter)
    adjustments: Counter[str] = field(default_factory=Counter)
    """By their JSON: the settings that were sent otherwise than the model's identity says."""
    first_reply: str | None = None
    last_reply: str | None = None


@dataclass(frozen=True)
class Condition:
    """A model, or a rater, on a suite under one choice of everything else. Trials and episodes each belong to one."""

    id: str
    factors: Mapping[str, Any]
    """Always `model`, `mode` and `suite`; any other only where it is not the default."""
    suite_hash: str
    scoring: str | None = None
    name: str | None = None
    prices: Mapping[str, float] | None = None
    """For a million `input` and `output` tokens."""
    planned: int = 0
    identity: str | None = None
    """A hash of what the model's spec resolved to, which tells retrained weights apart."""
    record: Mapping[str, Any] = field(default_factory=dict)
    """The latest run's `started`, `version`, `prompts`, `settings`, and `identities` of the models by role."""
    judge_id: str | None = None
    """Of a judge that takes part in its episodes, with its prompts. It ties a check to what that vouches for."""
    provenance: Provenance = field(default_factory=Provenance)
    primary: Mapping[str, Mapping[str, Any]] | None = None
    """The `first` and `second` side of the comparison that its experiment file fixed in advance."""
    majority_answers: Mapping[str, Any] | None = None
    """The majority baseline's, for its whole suite. If they are unknown, they are counted on the stored items."""
    story_shown: bool = False
    """Whether its pictures came together with the text of the story."""
    stories_left_out: int = 0
    """That it was run on, and that rulings or rejected comics took away."""
    spelling: str = ""
    """The model's spec as it was stored, which may end in a slash."""
    pictures: int = 1
    """Numbers the sets of pictures that have the same factors and other pixels."""

    @classmethod
    def define(
        cls,
        factors: Mapping[str, Any],
        suite_hash: str,
        identities: Mapping[str, Mapping[str, Any]],
        prompts: Mapping[str, str],
        scoring: str,
        name: str | None = None,
        prices: Mapping[str, float] | None = None,
    ) -> Self:
        """One that is about to be run. Its id is a hash of all that can change a reply."""
        record = {"prompts": prompts, "identities": identities}
        return cls(_id(factors, suite_hash, record), factors, suite_hash, scoring, name, prices, record=record)

    @property
    def model(self) -> str:
        return str(self.factors["model"])

    @property
    def mode(self) -> str:
        return str(self.factors["mode"])

    @property
    def suite(self) -> str:
        return str(self.factors["suite"])

    @property
    def served_model(self) -> str | None:
        return ", ".join(sorted(self.provenance.served_models)) or None

    @property
    def kind(self) -> str:
        """`model`, `baseline` or `rater`. Only models take part in tests."""
        if "rater" in self.factors:
            return "rater"
        return "baseline" if self.model.startswith("baseline:") else "model"

    @property
    def is_transcribed(self) -> bool:
        """Whether its model only wrote the story down, for another to answer from."""
        return self.mode == "speech" and "reasoner" in self.factors

    def as_reasoners(self) -> Self:
        """As a condition of the model that answered, to which the transcriber is part of the medium."""
        factors = {name: value for name, value in self.factors.items() if name != "reasoner"}
        identity = self.record.get("identities", {}).get("reasoner")
        identity = _identity_hash(identity) if identity else None
        factors["model"] = self.factors["reasoner"]
        return replace(self, factors=factors, identity=identity, provenance=Provenance())

    @property
    def stories(self) -> dict[str, Any]:
        """The factors that choose its stories. An outside set's language is one: its items may be others altogether."""
        names = (*STORY_FACTORS, *(["language"] if self.suite.partition(":")[0] in FORMATS else []))
        return {name: self.factors[name] for name in names if name in self.factors}

    @property
    def suite_choices(self) -> str:
        """Equal for conditions that asked for the same stories in the same words. An edit changes only `suite_hash`."""
        return digest(self.stories | self.chosen(WORDING_FACTORS))

    @property
    def choices(self) -> dict[str, Any]:
        """All that is not at its default, beside the model, the mode and the stories."""
        factors = {**self.factors, **({"pictures": self.pictures} if self.pictures > 1 else {})}
        others = ("model", "mode", *self.stories)
        return {name: value for name, value in sorted(factors.items()) if name not in others}

    def chosen(self, names: Iterable[str]) -> dict[str, Any]:
        """Those of the named factors that are not at their defaults."""
        factors = {**self.factors, **self.choices}
        return {name: factors[name] for name in names if name in factors}

    @property
    def settings(self) -> dict[str, Any]:
        """The factors that belong to the system under test, such as its temperature."""
        return {name: value for name, value in self.choices.items() if name not in TASK_FACTORS}


def _id(factors: Mapping[str, Any], suite_hash: str, record: Mapping[str, Any]) -> str:
    return digest([factors, suite_hash, record["identities"], record["prompts"]])[:16]


def as_stored(workspace: Workspace, condition: Condition) -> Condition:
    """Format 1 kept a model's address as it was typed, so the same condition may be stored with a final slash."""
    for row in workspace.rows("SELECT id, factors FROM conditions WHERE suite_hash = ?", [condition.suite_hash]):
        factors = from_json(row["factors"])
        specs = {name: factors[name].rstrip("/") for name in SPEC_FACTORS if name in factors}
        if factors | specs == condition.factors and _id(factors, condition.suite_hash, condition.record) == row["id"]:
            return replace(condition, id=row["id"], factors=factors)
    return condition


def start_run(workspace: Workspace, condition: Condition, planned: int, settings: Mapping[str, Any]) -> int:
    """Record that a run of this condition begins, and return the number that its results are stored under.

    A run that is put back from an earlier record keeps that record's date and version.
    """
    described = (condition.id, to_json(condition.factors), condition.suite_hash, condition.scoring)
    record = {"started": now(), "version": VERSION, **condition.record, "settings": settings}
    with workspace.writing() as database:
        database.execute(
            """
            INSERT INTO conditions VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)
            ON CONFLICT (id) DO UPDATE SET
                name = coalesce(excluded.name, name),
                prices = coalesce(excluded.prices, prices),
                planned = max(excluded.planned, planned)
            """,
            (*described, condition.name, to_json(condition.prices), planned, condition.judge_id),
        )
        number = database.execute("SELECT number FROM conditions WHERE id = ?", [condition.id]).fetchone()[0]
        run = (record["started"], record["version"], *(to_json(record[name]) for name in _RECORDED))
        database.execute("INSERT INTO runs VALUES (NULL, ?, ?, ?, ?, ?, ?)", (number, *run))
    return number


def stored_conditions(workspace: Workspace, numbers: Collection[int] | None = None) -> dict[int, Condition]:
    """Those with these numbers, or all, oldest first. `primary` is from the latest run that named one."""
    query = """
        SELECT conditions.*, started, version, prompts, settings, identities, (
            SELECT json_extract(settings, '$.primary') AS named FROM runs
            WHERE condition = conditions.number AND named IS NOT NULL ORDER BY number DESC
        ) AS "primary"
        FROM conditions JOIN runs ON runs.condition = conditions.number
        WHERE runs.number IN (SELECT max(number) FROM runs GROUP BY condition)
        ORDER BY conditions.number
    """
    rows = [row for row in workspace.rows(query) if numbers is None or row["number"] in numbers]
    conditions, answered = {}, _provenance(workspace, [row["number"] for row in rows])
    # Counting the answers of a limited run would give its own keys away.
    whole = {row["suite_hash"] for row in rows if from_json(row["settings"]).get("limit") is None}
    majorities = stored_majorities(workspace)
    for row in rows:
        record = {name: from_json(row[name]) for name in _RECORDED}
        identity = next(filter(None, map(record["identities"].get, _TESTED_ROLES)), None)
        conditions[row["number"]] = Condition(
            **{name: row[name] for name in ("id", "suite_hash", "scoring", "name", "planned", "judge_id")},
            **{name: from_json(row[name]) for name in ("factors", "prices", "primary")},
            identity=_identity_hash(identity) if identity else None,
            record={"started": row["started"], "version": row["version"], **record},
            provenance=answered[row["number"]],
            majority_answers=majorities.get(row["suite_hash"], None if row["suite_hash"] in whole else {}),
        )
    return conditions


def stored_versions(workspace: Workspace, condition: Condition) -> set[str]:
    """The hashes that this condition's suite has had in the workspace's runs."""
    rows = workspace.rows("SELECT id, factors, suite_hash FROM conditions")
    stored = (Condition(key, from_json(factors), suite_hash) for key, factors, suite_hash in rows)
    return {one.suite_hash for one in stored if one.suite_choices == condition.suite_choices}


def _identity_hash(identity: Mapping[str, Any]) -> str:
    return digest({name: one.rstrip("/") if isinstance(one, str) else one for name, one in identity.items()})[:16]


def _provenance(workspace: Workspace, numbers: Collection[int]) -> dict[int, Provenance]:
    """A reply with no date of its own takes that of its condition's first run."""
    query = """
        SELECT condition, served_model, fingerprint, provider, adjustments, count(*) AS trials,
            min(coalesce(made, started)) AS first, max(coalesce(made, started)) AS last
        FROM attempts
        JOIN (SELECT condition, min(started) AS started FROM runs GROUP BY condition) USING (condition)
        WHERE outcome != 'failed' AND condition IN (SELECT value FROM json_each(?))
        GROUP BY condition, served_model, fingerprint, provider, adjustments
    """
    found: dict[int, Provenance] = defaultdict(Provenance)
    for row in workspace.rows(query, [to_json(list(numbers))]):
        one = found[row["condition"]]
        counters = (one.served_models, one.fingerprints, one.hosts, one.adjustments)
        for counter, name in zip(counters, ("served_model", "fingerprint", "provider", "adjustments"), strict=True):
            if row[name] is not None:
                counter[row[name]] += row["trials"]
        one.first_reply = min(row["first"], one.first_reply or row["first"])
        one.last_reply = max(row["last"], one.last_reply or "")
    return found


def outcome_counts(workspace: Workspace) -> dict[str, Counter[str]]:
    """Of trials or episodes, by condition id."""
    query = """
        SELECT id, outcome, count(*) FROM attempts JOIN conditions ON number = condition GROUP BY 1, 2
    """
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for condition, outcome, trials in workspace.rows(query):
        counts[condition][outcome] = trials
    return counts


def save_majority(workspace: Workspace, suite_hash: str, answers: Mapping[str, Any]) -> None:
    """The majority baseline's answers in a whole suite, so that a report of a part of it need not count them."""
    with workspace.writing() as database:
        database.execute("INSERT OR REPLACE INTO majorities VALUES (?, ?)", (suite_hash, to_json(dict(answers))))


def stored_majorities(workspace: Workspace) -> dict[str, dict[str, Any]]:
    """By the suite's hash. A suite that was last run in format 1 has none."""
    return {row["suite_hash"]: from_json(row["answers"]) for row in workspace.rows("SELECT * FROM majorities")}


def unshared_replies(workspace: Workspace, condition_ids: Collection[str]) -> int:
    """How many replies would go with these conditions, since nothing else uses them."""
    return workspace.rows(f"SELECT count(*) {_UNSHARED_REPLIES}", {"ids": to_json(list(condition_ids))})[0][0]


def remove_conditions(workspace: Workspace, condition_ids: Collection[str]) -> None:
    """All of them go, with their trials, episodes and unshared replies, or nothing does.

    Stories, items and pictures stay, and so does all that people said about them.
    """
    if workspace.is_copy:
        raise InputError(f"{workspace.folder}: the workspace is read-only, so nothing can be removed from it.")
    with ExitStack() as locks:
        for condition in condition_ids:
            try:
                locks.enter_context(workspace.lock(condition).acquire(blocking=False))
            except Timeout:
                raise InputError(f"A run is still working on condition {condition}. Stop it, or let it end.") from None
        with workspace.writing() as database:
            for step in _REMOVAL:
                database.execute(step, {"ids": to_json(list(condition_ids))})
