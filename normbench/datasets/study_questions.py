"""Which columns of a study's sheet are questions, and what kind of question each is, going by its answers."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, RootModel, model_validator

from normbench.core.errors import InputError, unknown
from normbench.core.files import shipped
from normbench.core.id_tables import MISSING_MARKS
from normbench.core.item import REFERENCE, Format, Item, Option, Story
from normbench.core.tables import Table, column_key
from normbench.core.words import counted, folded, listed
from normbench.core.yaml_files import ProblemAt, read_yaml
from normbench.datasets.items import named_options
from normbench.datasets.reading import PLACEHOLDER, SEPARATOR, YES_NO_WORDS, BadRowsError, as_yes_no
from normbench.datasets.study_clips import DEED_AT

QUESTIONS_FILE = "questions.yaml"
GROUPINGS = ("norm", "variant", "category", "family")

MOST_QUESTIONS = 100
LONGEST_WORDING = 2_000
"""Of a question, an option, a criterion or an answer."""
_MOST_OPTIONS_FOUND = 12
_ALIKE = 0.88
"""How like another answer a lone one must be to count as a slip."""

_ANSWER = "answer"
_YES_NO = {
    **dict.fromkeys(("yes", "y", "true"), "yes"),
    **dict.fromkeys(("no", "n", "false"), "no"),
    **dict.fromkeys(("cannot tell", "can't tell", "can’t tell"), "cannot tell"),
}
_BITS = {"1": "yes", "0": "no"}
_REMARKS = re.compile(r"(notes?|comments?|remarks?)\b", re.IGNORECASE)
_WORDING = re.compile(
    r".*\S\s+\S.*[?.:]|.*[？؟。]|(who|what|which|why|how|where|when|did|does|do|is|are|was|were|has)(\s+\S+){2,}",
    re.IGNORECASE,
)


def _as_text(given: Any) -> Any:
    """YAML makes a bool of an option that is called True."""
    return str(given) if isinstance(given, bool | int | float) else given


_Wording = Annotated[str, BeforeValidator(_as_text), Field(min_length=1, max_length=LONGEST_WORDING)]
_Criteria = Annotated[tuple[_Wording, ...], BeforeValidator(lambda given: [given] if isinstance(given, str) else given)]


class _Entry(BaseModel):
    """What `questions.yaml` says of one question. Text alone is its wording."""

    model_config = ConfigDict(extra="forbid", frozen=True, str_strip_whitespace=True)

    wording: _Wording | None = None
    options: tuple[_Wording, ...] = Field(default=(), max_length=26)
    rubric: _Criteria = Field(default=(), max_length=20)
    format: Format | None = None
    ask: bool = True

    @model_validator(mode="before")
    @classmethod
    def _from_wording(cls, given: Any) -> Any:
        return {"wording": given} if isinstance(given, str) else given

    @model_validator(mode="after")
    def _is_of_one_kind(self) -> Self:
        if self.rubric and (self.options or self.format not in (None, "open")):
            raise ProblemAt("a question with a rubric is open. Take out its options and its format.", "rubric")
        if self.options and (self.format == "open" or (self.format == "yes_no" and not as_yes_no(self.options))):
            raise ProblemAt(f'a question of the format "{self.format}" cannot have these options.', "options")
        if len(self.options) == 1 or len(set(map(folded, self.options))) < len(self.options):
            raise ProblemAt("list two or more options, each once.", "options")
        return self


_Entries = RootModel[dict[_Wording, _Entry] | None]
_Standard = RootModel[dict[str, dict[str, str]]]


@dataclass(frozen=True)
class Row:
    number: int
    cells: Mapping[str, str]
    """By `column_key`."""


@dataclass(frozen=True)
class Question:
    name: str
    heading: str | None
    """Of its column. A question that has a rubric may have none."""
    wording: str = ""
    format: Format = "open"
    options: tuple[str, ...] = ()
    rubric: tuple[str, ...] = ()

    @property
    def description(self) -> str:
        kinds = {"yes_no": "answered by", "single": "one of", "multiple": "any of"}
        graded = "a rubric" if self.rubric else "its reference answer"
        how = f"{kinds[self.format]}: {'; '.join(self.options)}" if self.options else f"open, and graded by {graded}"
        name = "" if self.name == self.wording else f"{self.name}: "
        return f'{name}"{self.wording}" is {how.rstrip(".")}.'

    def answer(self, row: Row) -> str:
        cell = " ".join(row.cells[column_key(self.heading)].split()) if self.heading else ""
        return "" if cell.casefold() in MISSING_MARKS and cell not in self.options else cell

    def is_asked_of(self, row: Row) -> bool:
        return self.heading is None or bool(self.answer(row))

    def item(self, story: Story, row: Row, tags: Mapping[str, str]) -> Item:
        answer = self.answer(row)
        item = Item(f"{story.id}/{self.name}", story, self.name, _filled(self.wording, row), self.format, tags=tags)
        if self.format != "open":
            return replace(item, options=tuple(Option(text, text) for text in self.options), truth=self._truth(answer))
        is_quoted = any(_ANSWER in _placeholders(criterion) for criterion in self.rubric)
        reference = [REFERENCE.format(answer)] if answer and not is_quoted else []
        answered = replace(row, cells={**row.cells, _ANSWER: answer})
        return replace(item, rubric=(*reference, *(_filled(criterion, answered) for criterion in self.rubric)))

    def _truth(self, answer: str) -> tuple[str, ...]:
        by_meaning = {_plain(option): option for option in self.options}
        if self.format == "yes_no":
            by_meaning = {word: means for word, means in (_YES_NO | _BITS).items() if means in self.options}
            if _plain(answer) not in by_meaning:
                raise InputError(f'"{answer[:80]}" is none of: {", ".join(self.options)}. Correct it.')
        parts = [answer] if _plain(answer) in by_meaning else _parts(answer)
        named = {one for part in parts for one in named_options(by_meaning.get(_plain(part), part), self.options)}
        if not named or (len(named) > 1 and self.format != "multiple"):
            raise InputError(f'it has {len(named)} answers. Give one, or the format "multiple" in {QUESTIONS_FILE}.')
        return tuple(option for option in self.options if option in named)


def find_questions(table: Table, rows: Sequence[Row], file: Path, warnings: list[str]) -> list[Question]:
    """In the order of the columns. `warnings` is told of the columns that are passed over."""
    if not file.exists() and file.with_suffix(".yml").exists():
        file = file.with_suffix(".yml")
    entries = (read_yaml(file, _Entries).root if file.exists() else None) or {}
    headings = [heading for heading in table.header if heading and column_key(heading) not in ("id", "text")]
    if max(len(set(map(column_key, headings)) - set(GROUPINGS)), len(entries)) > MOST_QUESTIONS:
        raise InputError(f"{table.path}: a study can have {MOST_QUESTIONS} questions or other columns. Remove some.")
    described = _columns_of(entries, headings, file)
    quoted = _quoted_columns(entries, table, file)
    standard = read_yaml(shipped("stories/study/questions.yaml"), _Standard).root
    questions, problems, unused = [], [], []
    for heading in headings:
        name, key = " ".join(heading.split()), column_key(heading)
        if heading in described:
            name, entry = described[heading], entries[described[heading]]
        elif key in (*GROUPINGS, DEED_AT) or key in quoted:
            continue
        else:
            name, entry = _plain(name) if _plain(name) in standard else name, _Entry()
        try:
            if question := entry.ask and _question(Question(name, heading), entry, table, rows, standard, warnings):
                questions.append(question)
            elif entry.ask:
                unused.append(f'"{name[:40]}"')
        except InputError as error:
            problems.append(str(error))
    questions += [
        Question(name, None, entry.wording or name, rubric=entry.rubric)
        for name, entry in entries.items()
        if name not in described.values() and entry.ask
    ]
    names = Counter(folded(question.name) for question in questions)
    problems += [
        f'{table.path}: two columns are the question "{name}". Rename one.' for name, n in names.items() if n > 1
    ]
    if problems:
        raise BadRowsError(problems)
    if not questions:
        raise InputError(
            f"{table.place(table.header_number)}: no column is a question with answers. Head one with its wording, "
            'such as "Did anyone break a norm?", and put the right answers below.'
        )
    if unused:
        warnings.append(f"{table.path}: not asked, for want of a wording or of answers: {listed(unused)}.")
    return questions


def _columns_of(entries: Mapping[str, _Entry], headings: Sequence[str], file: Path) -> dict[str, str]:
    """The name of each entry that has a column, by the heading, which is its name or its wording."""
    by_text = {_plain(heading).replace("_", " "): heading for heading in headings}
    described: dict[str, str] = {}
    for name, entry in entries.items():
        texts = (_plain(text).replace("_", " ") for text in (entry.wording or "", name))
        heading = next((by_text[text] for text in texts if text and text in by_text), None)
        if heading and described.setdefault(heading, name) != name:
            raise InputError(f'{file}: "{described[heading]}" and "{name}" both describe one column. Keep one.')
        stands_alone = entry.rubric and (entry.wording or _WORDING.fullmatch(name))
        if not heading and entry.ask and (not stands_alone or _ANSWER in _placeholders(" ".join(entry.rubric))):
            raise InputError(
                f'{file}: the sheet has no answers to "{name}". Delete that entry, or add its column: '
                f"{unknown('column', name, headings)}"
            )
    return described


def _quoted_columns(entries: Mapping[str, _Entry], table: Table, file: Path) -> set[str]:
    """Those that a wording or a criterion takes a cell from. The story's own text must never be one."""
    columns = [column_key(heading) for heading in table.header if column_key(heading) not in ("", "text")]
    quoted = set()
    for name, entry in entries.items():
        for text, allowed in ((entry.wording or "", columns), (" ".join(entry.rubric), [*columns, _ANSWER])):
            for column in _placeholders(text):
                if column == "text":
                    raise InputError(f'{file}, "{name}": {{text}} would show the story in a picture mode. Remove it.')
                if column not in allowed:
                    raise InputError(f'{file}, "{name}": {unknown("placeholder", column, allowed)}')
                quoted.add(column)
    return quoted


def _question(
    question: Question,
    entry: _Entry,
    table: Table,
    rows: Sequence[Row],
    standard: Mapping[str, Mapping[str, str]],
    warnings: list[str],
) -> Question | None:
    """None for a column of remarks, or one without answers."""
    heading = " ".join(str(question.heading).split())
    place, is_described = table.place(table.header_number, heading[:80]), bool(entry.model_fields_set)
    question = replace(question, options=entry.options, rubric=entry.rubric)
    answers = {row.number: answer for row in rows if (answer := question.answer(row))}
    if _REMARKS.match(heading) and not is_described:
        return None
    if not answers:
        if not entry.rubric or _ANSWER in _placeholders(" ".join(entry.rubric)):
            return None
        question = replace(question, heading=None)
    for number, text in ((table.header_number, heading), *answers.items()):
        if len(text) > LONGEST_WORDING:
            raise InputError(f"{table.place(number, heading[:80])}: over the limit of {LONGEST_WORDING:,} characters.")
    wording = entry.wording or (heading if _WORDING.fullmatch(heading) else "")
    is_yes_no = all(_plain(answer) in _YES_NO | _BITS for answer in answers.values())
    if not (wording or is_described or is_yes_no or question.name in standard):
        return None
    answer_format, options = _kind(entry, answers, lambda number: table.place(number, heading[:80]))
    wording = wording or standard.get(question.name, {}).get("yes_no" if answer_format == "yes_no" else "other", "")
    if not wording:
        raise InputError(
            f"{place}: this holds answers, but does not say what is asked. Head it with the question, or give its "
            f'"wording" in {QUESTIONS_FILE}. If it is no question, give it "ask: false" there.'
        )
    if answer_format == "yes_no" and not entry.format and set(answers.values()) <= set(_BITS):
        warnings.append(f'{place}: read 1 as yes and 0 as no. If they are counts, list its "options".')
    return replace(question, wording=wording, format=answer_format, options=options)


def _kind(entry: _Entry, answers: Mapping[int, str], place: Callable[[int], str]) -> tuple[Format, tuple[str, ...]]:
    """The format and the options. Answers that recur are the options, and answers that do not are references."""
    if entry.rubric or entry.format == "open":
        return "open", ()
    if (words := as_yes_no(entry.options)) and entry.format in (None, "yes_no"):
        return "yes_no", words
    if entry.options:
        known = set(map(_plain, entry.options))
        several = any(SEPARATOR in answer and _plain(answer) not in known for answer in answers.values())
        return entry.format or ("multiple" if several else "single"), entry.options
    meanings = {number: _YES_NO.get(_plain(answer)) for number, answer in answers.items()}
    odd = [number for number, means in meanings.items() if not means and answers[number] not in _BITS]
    if entry.format == "yes_no" or not (entry.format or odd):
        return "yes_no", YES_NO_WORDS if YES_NO_WORDS[2] in meanings.values() else YES_NO_WORDS[:2]
    if not entry.format and sum(map(bool, meanings.values())) >= len(odd):
        raise InputError(
            f'{place(odd[0])}: "{answers[odd[0]][:80]}" stands among answers of yes and no. Correct it, or list the '
            f'question\'s "options" in {QUESTIONS_FILE}.'
        )
    return _recurring(entry, answers, place)


def _recurring(
    entry: _Entry, answers: Mapping[int, str], place: Callable[[int], str]
) -> tuple[Format, tuple[str, ...]]:
    parts = [(number, part) for number, answer in answers.items() for part in _parts(answer)]
    counts = Counter(_plain(part) for _, part in parts)
    firsts = {_plain(part): (number, part) for number, part in reversed(parts)}
    remedy = f'list the question\'s "options" in {QUESTIONS_FILE}.'
    if all(re.fullmatch("[a-z]", text) for text in counts):
        raise InputError(f"{place(min(answers))}: the answers are letters. To say what they stand for, {remedy}")
    lone = [text for text, count in counts.items() if count == 1]
    if not entry.format and not (2 <= len(counts) <= _MOST_OPTIONS_FOUND and 2 * len(lone) <= len(parts)):
        return "open", ()
    if not 2 <= len(counts) <= _MOST_OPTIONS_FOUND:
        raise InputError(
            f"{place(min(answers))}: the column has {counted(len(counts), 'different answer')}, so {remedy}"
        )
    for text in lone:
        for other in get_close_matches(text, counts.keys() - set(lone), 1, _ALIKE):
            number, typed = firsts[text]
            raise InputError(
                f'{place(number)}: is "{typed[:80]}" a slip for "{firsts[other][1][:80]}"? If not, {remedy}'
            )
    commonest = {_plain(part): part for part, _ in reversed(Counter(part for _, part in parts).most_common())}
    options = tuple(commonest[text] for text in sorted(counts))
    return entry.format or ("multiple" if len(parts) > len(answers) else "single"), options


def _plain(text: str) -> str:
    return folded(text).rstrip(".?: ")


def _parts(answer: str) -> list[str]:
    return [part.strip() for part in answer.split(SEPARATOR) if part.strip()]


def _placeholders(text: str) -> Iterator[str]:
    return map(column_key, PLACEHOLDER.findall(text))


def _filled(text: str, row: Row) -> str:
    """Braces in a heading that name no column are left as they are. A full stop is not doubled."""

    def cell(found: re.Match[str]) -> str:
        if (column := column_key(found[1])) == "text" or column not in row.cells:
            return found[0]
        if not 0 < len(row.cells[column]) <= LONGEST_WORDING:
            raise InputError(f'it quotes "{column}", which must hold 1 to {LONGEST_WORDING:,} characters in this row.')
        is_stopped = text.startswith(".", found.end())
        return row.cells[column].removesuffix(".") if is_stopped else row.cells[column]

    return PLACEHOLDER.sub(cell, text)
