"""The conditions of a report, and the name that each goes by."""

import json
import re
from collections import Counter
from collections.abc import Callable, Collection, Hashable, Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from normbench.core.hashing import digest
from normbench.core.modes import MODES
from normbench.models.loading import public_spec
from normbench.reporting.wording import source
from normbench.store.conditions import METHOD_FACTORS, SPEC_FACTORS, TASK_FACTORS, Condition, stored_conditions
from normbench.store.workspace import Workspace

_LONGEST_VALUE = 28
_HASH_SHOWN = 6

Member = TypeVar("Member")


@dataclass(frozen=True)
class Label:
    system: str
    """The model, with any help that it had, and any settings that set it apart from a namesake."""
    mode: str
    task: str
    """The factors of the test that are not at their defaults, such as `style=ink`."""
    suite: str
    is_outdated: bool = False
    """Whether a later run had another version of its suite."""
    version: str = ""
    """Such as ` [3f9a12]`, where only its id tells a condition from another. `system` ends in it."""

    @property
    def setting(self) -> str:
        """`caption (style=ink)`."""
        return f"{self.mode} ({self.task})" if self.task else self.mode

    @property
    def words(self) -> str:
        """`from captions (style=ink)`."""
        return source(self.mode) + (f" ({self.task})" if self.task else "")

    @property
    def without_mode(self) -> str:
        return f"{self.system} ({self.task})" if self.task else self.system

    def __str__(self) -> str:
        return f"{self.system}, {self.setting}"


def load_conditions(workspace: Workspace, numbers: Collection[int] | None = None) -> dict[int, Condition]:
    """As `stored_conditions`, with each model under one spelling."""
    stored = stored_conditions(workspace, numbers).items()
    return {key: replace(one, factors=_with_plain_specs(one.factors), spelling=one.model) for key, one in stored}


def _with_plain_specs(factors: Mapping[str, Any]) -> dict[str, Any]:
    """An address with a final slash names the same model as one without."""
    return {
        name: ",".join(map(public_spec, value.split(","))) if name in SPEC_FACTORS and "://" in value else value
        for name, value in factors.items()
    }


def mode_order(mode: str) -> int:
    return list(MODES).index(mode) if mode in MODES else len(MODES)


def grouped(members: Iterable[Member], key: Callable[[Member], Hashable]) -> list[list[Member]]:
    """In the order in which each group's first member comes."""
    groups: dict[Hashable, list[Member]] = {}
    for member in members:
        groups.setdefault(key(member), []).append(member)
    return list(groups.values())


def label_conditions(conditions: Iterable[Condition]) -> dict[str, Label]:
    """By condition id. No two conditions of one suite share a label, even if their factors are equal."""
    conditions = list(conditions)
    earlier = _on_earlier_versions(conditions)
    systems, tasks, suites = _system_names(conditions), _task_names(conditions), _suite_names(conditions, earlier)
    labels = {c.id: Label(systems[c.id], c.mode, tasks[c.id], suites[c.id], c.id in earlier) for c in conditions}
    uses = Counter(labels.values())
    versions = {key: f" [{key[:_HASH_SHOWN]}]" if uses[one] > 1 else "" for key, one in labels.items()}
    return {key: replace(one, system=one.system + versions[key], version=versions[key]) for key, one in labels.items()}


def display_names(conditions: Iterable[Condition]) -> dict[str, str]:
    """By condition id. A condition that was given no name takes the first that its model was given."""
    names: dict[str, str] = {}
    for group in grouped(conditions, lambda c: c.model):
        given = next((c.name for c in group if c.name), None)
        names |= {c.id: c.name or given or short_name(c.model) for c in group}
    return names


def short_name(spec: str) -> str:
    """A model's own name, without its provider, owner, revision or address."""
    provider, colon, name = spec.partition(":")
    if not colon or provider == "baseline":
        return spec
    if provider in ("hf", "compat"):
        name = name.partition("@")[0]
    if provider in ("hf", "openrouter") and re.fullmatch(r"[\w.~:/\\ -]+", name):
        name = re.split(r"[/\\]", name.rstrip("/\\"))[-1]
    return name or spec


def value_text(value: Any) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False, sort_keys=True)


def short_value(factor: str, value: Any) -> str:
    """A factor's value on one short line. One that is cut ends in a hash, so that it still differs from others."""
    shown = ",".join(map(short_name, value.split(","))) if factor in SPEC_FACTORS else value_text(value)
    text = " ".join(shown.split())
    return text if len(text) <= _LONGEST_VALUE else f"{text[: _LONGEST_VALUE - 6]}…{digest(value)[:4]}"


def factors_text(factors: Mapping[str, Any]) -> str:
    return ", ".join(name if value is True else f"{name}={short_value(name, value)}" for name, value in factors.items())


def _system_names(conditions: list[Condition]) -> dict[str, str]:
    """Start from the shortest name, and add to it only what namesakes need."""
    names = display_names(conditions)
    names |= {c.id: f"{c.model} ({c.factors['rater']} rater)" for c in conditions if c.kind == "rater"}

    def namesakes() -> list[list[Condition]]:
        return grouped(conditions, lambda c: names[c.id])

    for group in namesakes():
        if len({c.model for c in group}) > 1:
            names |= {
                c.id: c.model if names[c.id] == short_name(c.model) else f"{names[c.id]} ({c.model})" for c in group
            }
    for group in namesakes():
        for condition in group:
            apart = {k: v for k, v in condition.settings.items() if any(c.factors.get(k) != v for c in group)}
            apart |= condition.chosen(METHOD_FACTORS)
            names[condition.id] += f" ({factors_text(apart)})" if apart else ""
    marks: tuple[Callable[[Condition], str], ...] = (
        lambda c: ", ".join(sorted(c.provenance.served_models)),
        lambda c: ", ".join(sorted(c.provenance.hosts)),
        lambda c: (c.identity or "")[:_HASH_SHOWN],
    )
    for mark in marks:
        for group in namesakes():
            if len(set(filter(None, map(mark, group)))) > 1:
                names |= {c.id: f"{names[c.id]} [{mark(c)}]" for c in group if mark(c)}
    return names


def _task_names(conditions: list[Condition]) -> dict[str, str]:
    """A judge is named only where the models of a suite did not all have the same one."""
    tasks = {c.id: c.chosen(name for name in TASK_FACTORS if name not in c.stories) for c in conditions}
    for suite in grouped(conditions, lambda c: c.suite):
        if len({c.factors.get("judge") for c in suite if c.kind == "model"}) == 1:
            for condition in suite:
                tasks[condition.id].pop("judge", None)
    names: dict[str, str] = {}
    for group in grouped(tasks, lambda key: factors_text(tasks[key])):
        hashes = {key: digest(tasks[key])[:_HASH_SHOWN] for key in group}
        alike = len(set(hashes.values())) > 1
        names |= {key: factors_text(tasks[key]) + (f" [{hashes[key]}]" if alike else "") for key in group}
    return names


def _suite_names(conditions: list[Condition], earlier: Collection[str]) -> dict[str, str]:
    names = {}
    for condition in conditions:
        choices = factors_text({k: v for k, v in condition.stories.items() if k != "suite"})
        version = f" [earlier version {condition.suite_hash[:_HASH_SHOWN]}]" if condition.id in earlier else ""
        names[condition.id] = condition.suite + (f" ({choices})" if choices else "") + version
    return names


def _on_earlier_versions(conditions: list[Condition]) -> set[str]:
    """A suite whose files were edited between runs is several, and the one that was run last is the current one."""
    earlier = set()
    for group in grouped(conditions, lambda c: c.suite_choices):
        latest = max(reversed(group), key=lambda c: (c.kind != "rater", c.record.get("started", "")))
        earlier |= {c.id for c in group if c.suite_hash != latest.suite_hash}
    return earlier
