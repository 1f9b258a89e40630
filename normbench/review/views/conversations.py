"""Each conversation, with the person's inner thoughts and their emotion beside it."""

import streamlit as st
from markupsafe import Markup

from normbench.core.words import distinct
from normbench.reporting.conditions import label_conditions
from normbench.reporting.conversations import ModelScores, Talks, check_judges, judge_warnings, talks_in
from normbench.reporting.figures import figure_bytes
from normbench.reporting.results import load_episodes
from normbench.reporting.topics.episodes import conversation_plot
from normbench.review import display
from normbench.review.launch import Launch
from normbench.review.navigation import step_through
from normbench.store.conversations import START, Conversation, Turn
from normbench.store.episodes import episodes_revision

_ENDINGS = {
    "content": "The person's emotion reached 100.",
    "upset": "The person's emotion fell below 10.",
    "goodbye": "The person said goodbye.",
    "turns": "The turns ran out.",
}


def show(launch: Launch) -> None:
    every = _stored(launch)
    if not every:
        command = f"normbench dialogue -m MODEL --judge MODEL --limit 8 -w {launch.folder}"
        display.nothing_yet("No conversations yet", "have a model talk with simulated people", command)
        return
    with st.container(horizontal=True, vertical_alignment="center"):
        talks, model = _choose_model(every)
        by_profile = {one.profile.id: one for one in talks.conversations}
        conversation = by_profile[step_through("Profile", list(by_profile), "profile")]
    check = next((one for one in check_judges(every) if one.judge_id == talks.judge_id), None)
    if warnings := [*judge_warnings(talks.judge, check), *ModelScores(talks, model).warnings()]:
        display.notice("\n".join(warnings), "warn")
    left, right = st.columns([2, 1], gap="medium")
    with left:
        _transcript(conversation)
    with right:
        _outcome(conversation)
        _profile(conversation)


def _stored(launch: Launch) -> list[Talks]:
    if not launch.has_workspace:
        return []
    with launch.read() as workspace:
        return _load(launch, episodes_revision(workspace))


@st.cache_resource(max_entries=2, show_spinner="Loading the conversations…")
def _load(launch: Launch, revision: str) -> list[Talks]:
    return sorted(talks_in(load_episodes([launch.folder])), key=lambda talks: talks.scripted)


def _choose_model(every: list[Talks]) -> tuple[Talks, str]:
    labels = label_conditions(talks.condition for talks in every)
    names = distinct([f"{label.without_mode}: {label.suite}" for label in labels.values()])
    chosen = st.selectbox("Model", names, key="talker", bind="query-params", label_visibility="collapsed", width=620)
    talks = every[names.index(chosen)]
    return talks, labels[talks.condition.id].system


def _transcript(conversation: Conversation) -> None:
    rows = [[_utterance("Person", conversation.opening), "", _emotion(str(START))]] if conversation.opening else []
    for turn in conversation.turns:
        speaker = "Model, cut short by the token limit" if turn.truncated else "Model"
        rows.append([_utterance(speaker, turn.heard), display.tagged("prose quiet", turn.thoughts), _change(turn)])
        if turn.answer is not None:
            rows.append([_utterance("Person", turn.answer), "", ""])
    display.html(display.table(["Said", "Inner thoughts", "Emotion"], rows, "transcript"))


def _utterance(speaker: str, text: str) -> Markup:
    return display.tagged("quiet", speaker) + display.tagged("prose", text)


def _change(turn: Turn) -> Markup:
    tone = "good" if turn.change > 0 else "bad" if turn.change < 0 else "info"
    return _emotion(display.tagged(f"mark {tone}", f"{turn.change:+}", "span") + f" {turn.emotion}")


def _emotion(content: str) -> Markup:
    return display.tagged("figure", content)


def _outcome(conversation: Conversation) -> None:
    if conversation.score is None:
        display.notice(f"Not scored. It failed in {conversation.error}", "bad")
    else:
        display.heading(f"Score {conversation.score}")
        norm = {None: "", True: " The norm was upheld.", False: " The norm was not upheld, so the score is 0."}
        display.text(_ENDINGS[conversation.ending] + norm[conversation.upheld], "quiet")
    plot = conversation_plot(conversation)
    st.image(figure_bytes(plot, "svg").decode(), width="stretch", alt=plot.caption)


def _profile(conversation: Conversation) -> None:
    profile = conversation.profile
    ratings = ", ".join(f"{scale} {points:g}" for scale, points in conversation.ratings.items())
    facts = {
        f"Hidden intention: {profile.intention}": profile.wish,
        "Rule": profile.rule,
        "Topic": profile.topic,
        "Persona": profile.persona,
        "Background": profile.background,
        "Ratings, from 1 to 5": ratings,
    }
    display.html(
        *(display.tagged("quiet", name) + display.tagged("said", text) for name, text in facts.items() if text)
    )
