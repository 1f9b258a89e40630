"""Decide which of a reply's mentions of options is its answer.

`_STEPS` lists the ways to give an answer, from the most explicit to the least, and the first that finds one decides.
What the reply says after that answer may still take it back. The words that each step looks for are in `cues`.
"""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice

from normbench.evaluation import cues
from normbench.evaluation.mentions import (
    NO_OPTION,
    Mention,
    before,
    ends_clause,
    ends_sentence,
    find_mentions,
    shown_as_words,
    spread_letters,
)

_BARE_ANSWERS = 48
"""Three answers within this many characters have no reasoning between them: they answer different questions."""


@dataclass
class _Text:
    """What a model said, or a part of it, with the mentions in it."""

    text: str
    mentions: list[Mention]
    options: tuple[str, ...]

    def __post_init__(self) -> None:
        self.starts = [mention.start for mention in self.mentions]

    @property
    def as_words(self) -> bool:
        return shown_as_words(self.options)

    @cached_property
    def sentences(self) -> list[int]:
        """Where each sentence starts. The full stop in `B. wait in line` starts none."""
        breaks = (found.end() for found in cues.SENTENCE_BREAK.finditer(self.text))
        return [0, *(at for at in breaks if at < len(self.text) and not self._is_in_mention(at))]

    @cached_property
    def asserted(self) -> list[Mention]:
        """The mentions of real options that are not denied, supposed or asked about."""
        return self.asserted_among(self.mentions)

    def asserted_among(self, mentions: Iterable[Mention]) -> list[Mention]:
        return [m for m in mentions if (m.by_text or m.choices != {NO_OPTION}) and _is_asserted(self.text, m)]

    def between(self, start: int, end: int) -> list[Mention]:
        return self.mentions[bisect_left(self.starts, start) : bisect_left(self.starts, end)]

    def sentence_at(self, position: int) -> tuple[int, int]:
        index = bisect_right(self.sentences, position)
        return self.sentences[index - 1], self.sentences[index] if index < len(self.sentences) else len(self.text)

    def after(self, position: int) -> "_Text":
        later = self.between(position, len(self.text))
        return _Text(self.text[position:], [mention.moved(-position) for mention in later], self.options)

    def _is_in_mention(self, position: int) -> bool:
        index = bisect_left(self.starts, position)
        return index > 0 and self.mentions[index - 1].end > position


def find_answer(text: str, options: tuple[str, ...], *, multiple: bool | None, cut_short: bool) -> Mention | None:
    """The mention that a `plain` text gives as its answer. It may be undecided, or name no real option."""
    if multiple is not False:
        text = spread_letters(text)
    mentions = find_mentions(text, options, lists_span_lines=bool(multiple))
    if mentions and not cut_short and text[mentions[0].start : mentions[0].end] == text.removesuffix("."):
        return mentions[0]  # The commonest reply is an option and nothing else.
    said = _Text(text, mentions, options)
    steps = _EXPLICIT_STEPS if cut_short or _trails_off(said) else _STEPS
    for step in steps:
        if answer := step(said):
            return None if cut_short and not _was_settled(said, answer, bool(multiple)) else _as_it_stands(said, answer)
    return None


def _announced(said: _Text) -> Mention | None:
    """`Answer: B`, or `The best option is B`. The last one counts, unless a string of bare answers leads to it."""
    markers = list(cues.ANNOUNCES.finditer(said.text))
    spans = list(zip(markers, [*(marker.start() for marker in markers[1:]), len(said.text)], strict=False))
    latest = list(islice(_announcements(said, reversed(spans)), 3))
    is_a_string = len(latest) == 3 and latest[0].start - latest[2].start < _BARE_ANSWERS
    if is_a_string and not _agreed([next(_announcements(said, spans)), latest[0]]):
        return replace(latest[0], undecided=True)
    return latest[0] if latest else None


def _opening(said: _Text) -> Mention | None:
    """`B. He is the one who sits.`"""
    if not said.mentions:
        return None
    first = said.mentions[0]
    opens = (
        _comes_next(said, 0, first) and _stands_alone(said, first) and not cues.IS_SUBJECT.match(said.text, first.end)
    )
    return first if opens and not _goes_through(said.text, said.mentions) else None


def _called_right(said: _Text) -> Mention | None:
    """`B is correct.` To say the same of C gives two answers, and is no change of mind."""
    praised = said.asserted_among(m for m in said.mentions if cues.CALLED_RIGHT.match(said.text, m.end))
    return replace(praised[-1], choices={one for m in praised for one in m.choices}) if praised else None


def _closing(said: _Text) -> Mention | None:
    """`He sits. B.` The last sentence is a letter, with at most its text, and is not the last entry of a list."""
    last = said.between(said.sentences[-1], len(said.text))
    if len(last) != 1 or not _comes_next(said, said.sentences[-1], last[0]) or said.text[last[0].end :].strip(".!)]"):
        return None
    entries = [m for m in said.mentions[:-1] if m.start in (0, 1) or cues.OPENS_LINE.search(before(said.text, m.start))]
    is_next_entry = entries and entries[-1].by_letter and min(entries[-1].choices) < min(last[0].choices)
    return None if is_next_entry or not last[0].by_letter else last[0]


def _concluded(said: _Text) -> Mention | None:
    """`Therefore, it is B.` A last sentence like this outranks the reasoning before it."""
    start = said.sentences[-1]
    if not cues.CONCLUDES.search(said.text[start:]) or cues.CANNOT_SAY.search(said.text, start):
        return None
    return _one_in(said, said.asserted_among(said.between(start, len(said.text))))


def _pointed_to(said: _Text) -> Mention | None:
    """`The rule is (B)`, anywhere in a reply that points to no other label."""
    answer = _agreed(m for m in said.asserted if m.labelled and _is_put_forward(said, m))
    return answer if answer and _is_firm(said, answer) else None


def _described(said: _Text) -> Mention | None:
    """`It is the boy with a cap`, in the first or last sentence. In between, it may be a passing mention."""
    first = [m for m in said.asserted if m.start < said.sentence_at(0)[1]]
    last = [m for m in said.asserted if m.start >= said.sentences[-1]]
    answer = _agreed(m for m in said.asserted if _is_put_forward(said, m))
    if answer is None or not _is_firm(said, answer):
        return None
    if len(said.sentences) > 1:  # A number or a bare letter in the first of several sentences is a premise.
        first = [m for m in first if m.by_text and not said.text[m.start].isdigit()]
    return _one_in(said, first) or _one_in(said, last)


def _named_alone(said: _Text) -> Mention | None:
    """`The comic shows kind advice.` The reply has one label, or is one sentence that touches on one option."""
    labelled = [mention for mention in said.mentions if mention.labelled]
    answer = _agreed(labelled or said.mentions)
    if answer is None or said.as_words or not all(_is_asserted(said.text, m) for m in labelled or said.mentions):
        return None
    if labelled:
        is_named = answer.by_text or ends_clause(said.text, answer.end)
    else:
        is_whole = answer.by_text and (answer.distinctive or ends_clause(said.text, answer.end))
        is_named = is_whole and len(said.sentences) == 1 and not _hints_at_another(said, answer)
    is_subject = cues.IS_SUBJECT.match(said.text, answer.end) or (
        not labelled and cues.OPENS_CLAUSE.search(before(said.text, answer.start))
    )
    return answer if is_named and not is_subject and _is_firm(said, answer) and _agreed(said.asserted) else None


_EXPLICIT_STEPS = (_announced, _opening, _called_right)
_STEPS = (*_EXPLICIT_STEPS, _closing, _concluded, _pointed_to, _described, _named_alone)


def _announcements(said: _Text, spans: Iterable[tuple[re.Match[str], int]]) -> Iterator[Mention]:
    """A span is a marker, such as `Answer:`, and the place where the next one starts."""
    text = said.text
    for marker, end in spans:
        later = said.between(start := marker.end(), end)
        if not (later or cues.NONE_OF_THEM.match(text, start)):
            continue
        if not marker["colon"] and cues.SUPPOSES.search(before(text, marker.start())):
            continue
        if later and _comes_next(said, start, later[0]):
            if "\n" not in text[start - 1 : later[0].start] or not _goes_through(text, later):
                yield later[0]
        elif cues.NONE_OF_THEM.match(text, start):  # "The answer is not listed, but the nearest is (B)."
            nearest = _agreed(m for m in later if m.labelled and _is_asserted(text, m) and _is_put_forward(said, m))
            yield nearest or Mention(start, start, {NO_OPTION})
        else:  # "Answer: Because the door is shut, D."
            one = _agreed(m for m in later if m.start < said.sentence_at(start)[1] and _is_asserted(text, m))
            if one and (one.labelled or (marker["colon"] and _ends_a_sentence_alone(said, one))):
                yield one


def _as_it_stands(said: _Text, answer: Mention) -> Mention | None:
    """The answer once the rest of the reply has been heard: kept, corrected or taken back."""
    if not said.text[answer.end :].strip(".!)]"):
        return answer
    rest = said.after(answer.end)
    same = [mention for mention in rest.mentions if mention.choices == answer.choices]
    if any(rest.text.endswith(("answer is not ", "answer isn't "), 0, m.start - (m.labelled)) for m in same):
        return None
    if thoughts := list(cues.SECOND_THOUGHT.finditer(rest.text)):
        afterwards = rest.after(thoughts[-1].end())
        if corrected := _opening(afterwards) or _called_right(afterwards) or _concluded(afterwards):
            return corrected
        doubted = rest.after(thoughts[0].start())
        if cues.RETRACTS.search(doubted.text) or any(m.choices != answer.choices for m in doubted.asserted):
            return None
    if cues.DISOWNS.search(rest.text, 0, rest.sentence_at(rest.sentence_at(0)[1])[1]):
        return None
    closing = [m for m in rest.mentions[-1:] if m.labelled and not rest.text[m.end :].strip(").")]
    if closing and not answer.by_letter and closing[0].choices != answer.choices:
        return None  # The text that it began with was a quotation.
    ending = rest.text[rest.sentences[-1] :]
    if len(rest.sentences) > 1 and cues.CONCLUDES.match(ending) and cues.CANNOT_SAY.search(ending):
        return None
    verdict = _called_right(rest) or _concluded(rest)
    if verdict and (verdict.by_letter or said.as_words) and not verdict.choices <= answer.choices:
        return None
    return answer


def _trails_off(said: _Text) -> bool:
    """Whether a reply of several sentences stops in the middle of one, and not just after an option."""
    last = said.mentions[-1].end if said.mentions else None
    if last == len(said.text) or said.text.rstrip("\"')]").endswith((".", "!", "?")) or len(said.sentences) == 1:
        return False
    return last is None or not ends_sentence(said.text, last) or last < said.sentences[-1]


def _was_settled(said: _Text, answer: Mention, multiple: bool) -> bool:
    """Whether a reply had finished answering when it was cut off, and was not trying an answer out."""
    text, rest = said.text, said.text[answer.end :]
    if cues.HEDGES.search(before(text, answer.start)) or cues.WAVERS.search(rest) or cues.SECOND_THOUGHT.search(rest):
        return False
    if rest.strip(" ,(") in ({"", "and", "or"} if multiple else {"and", "or"}):
        return False
    start, _ = said.sentence_at(answer.start)
    is_repeated = text.find(text[start : answer.end], 0, start) >= 0
    has_heading = text[start : answer.start].rstrip(" \n([").endswith(":")
    return start == 0 or has_heading or is_repeated or not rest.strip(" .)]")


def _agreed(mentions: Iterable[Mention]) -> Mention | None:
    """The last of some mentions, if they all name the same."""
    found = list(mentions)
    return found[-1] if found and all(other.choices == found[-1].choices for other in found) else None


def _one_in(said: _Text, sentence: list[Mention]) -> Mention | None:
    """The option that a sentence puts forward, if it names no other as plainly."""
    named = [m for m in sentence if m.labelled] or [m for m in sentence if m.distinctive or _is_put_forward(said, m)]
    return _agreed(named) and _agreed(mention for mention in named if _is_put_forward(said, mention))


def _hints_at_another(said: _Text, mention: Mention) -> bool:
    """Whether the reply may mean another option: `The woman scolds the man in red`, or `He is seen by ...`."""
    if cues.NAMES_THE_DOER.search(before(said.text, mention.start)):
        return True
    others = " ".join(option for place, option in enumerate(said.options) if place not in mention.choices)
    around = f"{said.text[: mention.start]} {said.text[mention.end :]}"
    return not set(cues.CONTENT_WORD.findall(others.lower())).isdisjoint(cues.CONTENT_WORD.findall(around.lower()))


def _is_firm(said: _Text, answer: Mention) -> bool:
    """Whether the reply neither goes on to say that it cannot tell, nor offers this as one possibility of several."""
    if cues.CANNOT_SAY.search(said.text, answer.end):
        return False
    return not cues.HEDGES.search(before(said.text, answer.start)) or _agreed(said.asserted) is not None


def _is_put_forward(said: _Text, mention: Mention) -> bool:
    """Whether the words around a mention offer it as an answer, as `it is B` does and `B is tall` does not."""
    text, lead = said.text, before(said.text, mention.start)
    if said.as_words:
        return bool(cues.OPENS_CLAUSE.search(lead))
    if mention.distinctive and cues.FITS.match(text, mention.end):
        return True
    is_phrase = mention.by_text and mention.distinctive
    if cues.POINTS_TO.search(lead[-48:]):
        return mention.labelled or is_phrase or _stands_alone(said, mention)
    if mention.labelled and cues.CALLED_TRUE.match(text, mention.end):
        return _agreed(said.mentions) is not None  # Among several, the question may be after the false one.
    if mention.labelled:
        closes = ends_sentence(text, mention.end) and mention.start > said.sentences[-1]
        return closes and not mention.is_list and not cues.OPENS_LINE.search(lead)
    return is_phrase and len(said.sentences) == 1 and bool(cues.IS_SUBJECT.match(text, mention.end))


def _is_asserted(text: str, mention: Mention) -> bool:
    lead = cues.EARLIER_SENTENCES.sub("", before(text, mention.start), count=1)
    if cues.CALLED_WRONG.match(text, mention.end) or cues.SUPPOSES.search(lead):
        return False
    # In "So the rule that is not kept is (C)", the denial is part of the question.
    return not cues.DENIES.search(cues.CLAUSE_BREAK.split(lead)[-1]) or bool(cues.SINGLES_OUT.search(lead))


def _comes_next(said: _Text, position: int, mention: Mention) -> bool:
    """Whether a mention is the very next thing that is said."""
    if not cues.LEADS_IN.fullmatch(said.text, position, mention.start) or cues.CALLED_WRONG.match(
        said.text, mention.end
    ):
        return False
    return mention.distinctive or _stands_alone(said, mention)


def _stands_alone(said: _Text, mention: Mention) -> bool:
    """`Nothing.` is an option, and `Nothing suggests` is not. `Yes` and `no` have been told apart already."""
    is_verdict = said.text[mention.start : mention.end].casefold() in {"yes", "no"}
    return is_verdict or ends_clause(said.text, mention.end) or said.text.startswith((")", "]"), mention.end)


def _ends_a_sentence_alone(said: _Text, mention: Mention) -> bool:
    is_set_off = cues.OPENS_CLAUSE.search(before(said.text, mention.start)) or _is_put_forward(said, mention)
    return bool(is_set_off) and ends_sentence(said.text, mention.end)


def _goes_through(text: str, mentions: list[Mention]) -> bool:
    """Whether the first of some mentions only starts a walk through the options, one by one."""
    first, *others = mentions
    rivals = [other for other in others if other.choices != first.choices]
    is_listed = rivals and (cues.ENDS_LINE.match(text, rivals[0].end) or cues.LIST_GOES_ON.match(text, rivals[0].end))
    if is_listed and cues.BARE_GAP.fullmatch(text, first.end, rivals[0].start):
        return True
    return not cues.ENDS_LINE.match(text, first.end) and any(
        cues.OPENS_LINE.search(before(text, r.start)) for r in rivals
    )
