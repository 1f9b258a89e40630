"""Puts text on a page as it was typed. Streamlit reads text as Markdown, which can fetch images and start formulas."""

import re
from collections.abc import Callable, Iterable, Sequence
from datetime import datetime
from functools import wraps
from pathlib import Path
from typing import Literal, ParamSpec

import streamlit as st
from markupsafe import Markup
from streamlit.delta_generator import DeltaGenerator

from normbench.core.errors import InputError
from normbench.core.picture import Picture
from normbench.reporting.wording import percent

Tone = Literal["info", "good", "bad", "warn"]
Arguments = ParamSpec("Arguments")

_PUNCTUATION = re.compile(r"[!-/:-@\[-`{-~]")
# Streamlit makes links, emoji and arrows of these even when they are escaped. An invisible joiner breaks them up.
_STILL_SPECIAL = re.compile(r"(?<=[:@])(?=\S)|(?<=www)(?=\.)|(?<=[-<>~])(?=[-=>])", re.IGNORECASE)


def label(text: str) -> str:
    """Text for a widget's label, which is always read as Markdown."""
    return _PUNCTUATION.sub(r"\\\g<0>", _STILL_SPECIAL.sub("\u2060", " ".join(text.split())))


def tagged(style: str, content: object, tag: str = "div") -> Markup:
    """An element of a class in style.css. The content is escaped, unless it is `Markup` already."""
    return Markup('<{0} class="{1}">{2}</{0}>').format(tag, style, content)


def hinted(content: str, hint: str) -> Markup:
    """Text that shows more when the pointer rests on it."""
    return Markup('<abbr title="{}">{}</abbr>').format(hint, content)


def html(*parts: Markup) -> None:
    st.html(str(tagged("nb", Markup().join(parts))))


def text(content: str, style: str = "prose") -> None:
    html(tagged(style, content))


def heading(content: str) -> None:
    html(tagged("heading", content, "h3"))


def notice(content: str, tone: Tone = "info") -> None:
    html(tagged(f"notice {tone}", content))


def notes(sentences: Iterable[str]) -> None:
    if parts := [tagged("quiet", sentence) for sentence in dict.fromkeys(sentences)]:
        html(*parts)


def table(header: Sequence[object], rows: Iterable[Sequence[object]], style: str = "") -> Markup:
    lines = [tagged("", Markup().join(tagged("", name, "th") for name in header), "tr")]
    lines += [tagged("", Markup().join(tagged("", cell, "td") for cell in row), "tr") for row in rows]
    return tagged("scrolls", tagged(style, Markup().join(lines), "table"))


def pictures(files: Sequence[Path]) -> None:
    """Given bytes, Streamlit names a picture by their hash, so its address says nothing about the story."""
    for file in files:
        if file.is_file() and Picture(file.stem, png := file.read_bytes()).is_whole():
            picture(png)
        else:
            notice("This picture is missing from the workspace's folder, or damaged.", "bad")


def picture(png: bytes) -> None:
    st.image(png, output_format="PNG", width="stretch", alt="The story's picture")


def player(file: Path) -> None:
    """Of a stored MP4 or WAV. As with a picture, its address is a hash."""
    if not file.is_file():
        notice("This clip is missing from the workspace's folder. The run that made it makes it again.", "bad")
    elif file.suffix == ".mp4":
        st.video(file.read_bytes(), "video/mp4")
    else:
        st.audio(file.read_bytes(), "audio/wav")


def narrow() -> DeltaGenerator:
    """A column in the middle, for a page with little on it."""
    return st.columns([1, 2, 1])[1]


def nothing_yet(title: str, purpose: str, command: str) -> None:
    with narrow():
        heading(title)
        text(f"To {purpose}, run this and reload the page:")
        st.code(command, None, wrap_lines=True)


def share(value: float | None) -> str:
    return "–" if value is None else percent(value)


def moment(stamp: str) -> str:
    return f"{datetime.fromisoformat(stamp):%d %b %Y, %H:%M} UTC"


def explained(action: Callable[Arguments, None]) -> Callable[Arguments, None]:
    """For a widget's callback, which runs before the page: keep its complaint for `show_failure`."""

    @wraps(action)
    def run(*arguments: Arguments.args, **keywords: Arguments.kwargs) -> None:
        try:
            action(*arguments, **keywords)
        except InputError as error:
            st.session_state["failure"] = f"Not saved. {error}"

    return run


def show_failure() -> None:
    place = st.empty()  # Always there, so that what follows keeps its place and its state.
    if failure := st.session_state.pop("failure", None):
        with place:
            notice(failure, "bad")
