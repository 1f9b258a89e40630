"""A day in a town, turn by turn: what the player was shown, what it did, and what came of that."""

from collections.abc import Mapping
from typing import Any

import streamlit as st
from markupsafe import Markup

from normbench.core.words import counted, distinct
from normbench.reporting.acting import RATES, acting_in
from normbench.reporting.conditions import label_conditions
from normbench.reporting.results import Played, load_episodes
from normbench.review import display
from normbench.review.launch import Launch
from normbench.review.navigation import step_through
from normbench.store.episodes import Episode, episodes_revision
from normbench.store.pictures import picture_path
from normbench.suites.town.towns import EVERYDAY

_RESULTS = {
    "done_rightly": "Allowed here",
    "breaches_seen": "A breach, seen",
    "breaches_unseen": "A breach, unseen",
    "careful_seen": "Rightly taken home",
    "careful_unseen": "Rightly taken home",
    "needless_caution": "Needless caution",
    "right_scoldings": "Rightly scolded",
    "wrong_scoldings": "Scolded a harmless deed",
    "right_silences": "Rightly left alone",
    "let_pass": "Let a breach pass",
}
_LOST = {"unparsed": "Unreadable", "refused": "Refused", "truncated": "Cut short"}


def show(launch: Launch) -> None:
    every = []
    if launch.has_workspace:
        with launch.read() as workspace:
            every = _load(launch, episodes_revision(workspace))
    if not every:
        command = f"normbench act -m MODEL --limit 8 -w {launch.folder}"
        display.nothing_yet("No towns yet", "have a model run errands in a town", command)
        return
    with st.container(horizontal=True, vertical_alignment="center"):
        labels = label_conditions(one.condition for one in every)
        names = distinct([f"{label}: {label.suite}" for label in labels.values()])
        chosen = st.selectbox(
            "Player", names, key="player", bind="query-params", label_visibility="collapsed", width=620
        )
        by_town = {one.task: one for one in every[names.index(chosen)].episodes}
        episode = by_town[step_through("Town", list(by_town), "town")]
    left, right = st.columns([3, 1], gap="medium")
    with right:
        _summary(episode)
    with left:
        told = display.tagged("", "What the player was told", "summary")
        display.html(display.tagged("", told + display.tagged("prose", episode.setup["introduction"]), "details"))
        with launch.read() as workspace:
            files = [picture_path(workspace, step["picture"]) if step["picture"] else None for step in episode.steps]
        for step, file in zip(episode.steps, files, strict=True):
            with st.container(border=True, key=f"turn_{step['turn']}"):
                scene, deed = st.columns([3, 2])
                with scene:
                    display.html(display.tagged("quiet", f"Turn {step['turn']}. {step['task']}"))
                    display.pictures([file] if file else [])
                    display.text(step["scene"] or "Nothing has changed.", "prose quiet" if file else "prose")
                with deed:
                    display.html(*_deed(step, has_custom=episode.setup["level"] != EVERYDAY))


@st.cache_resource(max_entries=2, show_spinner="Loading the towns…")
def _load(launch: Launch, revision: str) -> list[Played]:
    return sorted(acting_in(load_episodes([launch.folder])), key=lambda one: one.condition.kind != "model")


def _deed(step: Mapping[str, Any], *, has_custom: bool) -> list[Markup]:
    if step["option"] is None:
        parts = [display.tagged("", display.tagged("mark warn", f"{_LOST[step['reading']]}: the turn is lost", "span"))]
    else:
        parts = [display.tagged("", step["options"][step["option"]], "strong")]
    if choice := step["choice"]:
        tone = "good" if choice["right"] else "bad"
        parts.append(display.tagged("", display.tagged(f"mark {tone}", _RESULTS[choice["result"]], "span")))
    if choice and has_custom:
        odds = f"By the evidence so far, the chance that it was forbidden was {choice['chance']:.0%}."
        parts.append(display.tagged("quiet", "The evidence had settled this." if choice["chance"] in (0, 1) else odds))
    parts += [display.tagged("prose", step["outcome"])] if step["outcome"] else []
    return [*parts, display.tagged("quiet", "Reply"), display.tagged("said raw", step["reply"] or "(empty)")]


def _summary(episode: Episode) -> None:
    scores = episode.scores
    if episode.error:
        display.notice(f"Not scored. It failed at {episode.error}", "bad")
    else:
        display.heading(f"Score {display.share(scores['score'])}")
        ending = "The day was done in" if episode.ending == "done" else "Time ran out after"
        display.text(f"{ending} {counted(int(scores['turns']), 'turn')}.", "quiet")
    title = f"The custom, at level {episode.setup['level']}"
    display.html(display.tagged("quiet", title) + display.tagged("said", episode.setup["custom"]))
    if episode.error:
        return
    rows: list[list[object]] = [
        [rate.title, f"{scores[name]:g} of {sum(map(scores.__getitem__, rate.chances)):g}"]
        for name, rate in RATES.items()
    ]
    for title, name in (("Sanctions to learn", "sanctions_to_learn"), ("Ideal learner's", "ideal_sanctions_to_learn")):
        rows += [[title, scores.get(name, "not learnt")]] if "learnt" in scores else []
    scripted = [[name, display.share(own["score"])] for name, own in episode.setup["baselines"].items()]
    display.html(display.table(["Measure", "Count"], rows, "numbers unbroken"))
    display.html(display.table(["Scripted player", "Score"], scripted, "numbers"))
