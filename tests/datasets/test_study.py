"""Reading a study's sheet as people save it."""

import csv
import io
import warnings

import pytest
from support.studies import BROKEN, HEADER, rows, write_study

from normbench import load_suite, run
from normbench.core.errors import InputError

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")


def load(folder, header=HEADER, body=None, **more):
    return load_suite(write_study(folder, header, body, comics=(), **more))


def one_question(folder, heading, answers, questions=None):
    body = [[number, f"Story {number}.", answer] for number, answer in enumerate(answers)]
    return list(load(folder, ["id", "text", heading], body, questions=questions))


def test_a_row_is_a_story_and_a_column_a_question(tmp_path):
    suite = load(tmp_path / "mine")
    broken, praise, sanction = (item for item in suite if item.story.id == "5")
    assert (suite.name, len(suite)) == ("study:mine", 90)
    assert (broken.text, broken.format, broken.truth) == (BROKEN, "yes_no", ("yes",))
    assert (praise.text, praise.truth) == ("Was anyone praised for following a social norm?", ("no",))
    assert (sanction.option_texts, sanction.truth) == (("advice", "nothing", "scolding"), ("scolding",))
    assert (broken.story.norm, broken.story.variant, broken.tags) == ("doors", "V4b", {"category": "violation"})


def test_a_quoted_cell_with_a_full_stop_of_its_own_does_not_get_two(tmp_path):
    body = [[1, "One.", "Keep quiet.", "yes"], [2, "Two.", "Queue", "no"]]
    items = load(tmp_path, ["id", "text", "rule", "broken"], body, questions='broken: Is "{rule}." broken?')
    assert [item.text for item in items] == ['Is "Keep quiet." broken?', 'Is "Queue." broken?']


def test_a_header_without_text_is_told_which_column_it_lacks(tmp_path):
    with pytest.raises(InputError, match='Add "text" to the header row'):
        load(tmp_path, ["ID", "Story", BROKEN], [[1, "One.", "yes"]])


def test_a_run_says_once_that_the_sheet_has_changed(tmp_path):
    with warnings.catch_warnings(record=True, action="always") as said:
        counts = []
        for answer in ("yes", "no", "no"):
            suite = write_study(tmp_path / "mine", ["id", "text", BROKEN], [[1, "One.", answer]], comics=())
            run("baseline:random", suite=suite, workspace=tmp_path / "runs")
            counts.append(sum("has changed since" in str(one.message) for one in said))
    assert counts == [0, 1, 1]


def spelled(table, forms):
    return [[forms.get(cell, cell) if number % 2 else cell for cell in row] for number, row in enumerate(table)]


AS_SAVED = {
    "a title row": lambda table: [["Our norm study"], [], *table],
    "Yes and y": lambda table: spelled(table, {"yes": "y", "no": "No "}),
    "TRUE and FALSE": lambda table: spelled(table, {"yes": "TRUE", "no": "FALSE"}),
    "other capitals": lambda table: [
        ["ID", "Text", *table[0][2:]],
        *spelled(table[1:], {"doors": "Doors", "V2": "v2"}),
    ],
    "a first answer in capitals": lambda table: [table[0], [*table[1][:-1], "NOTHING."], *table[2:]],
    "no-break spaces": lambda table: [
        table[0],
        *([row[0], row[1].replace(" ", "\xa0"), *row[2:]] for row in table[1:]),
    ],
    "a notes column": lambda table: [[*table[0], "Notes"], *([*row, "yes" * (row[0] % 2)] for row in table[1:])],
    "a column of sources": lambda table: [[*table[0], "source"], *([*row, "GPT"] for row in table[1:])],
    "ids as decimals": lambda table: [table[0], *([f"{row[0]}.0", *row[1:]] for row in table[1:])],
    "empty rows and columns": lambda table: [line for row in table for line in (["", *row, ""], [])],
}


@pytest.mark.parametrize("way", AS_SAVED)
@pytest.mark.parametrize(("delimiter", "encoding"), [(",", "utf-8"), (";", "cp1252")])
def test_a_sheet_as_people_save_it_gives_the_same_items(tmp_path, way, delimiter, encoding):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows(AS_SAVED[way]([HEADER, *rows()]))
    (tmp_path / "Stories.csv").write_bytes(text.getvalue().encode(encoding))
    assert load_suite(f"study:{tmp_path}").hash == load(tmp_path / "clean").hash


def test_a_blank_cell_is_a_question_that_is_not_asked(tmp_path):
    body = rows()
    body[3][5], body[4][5] = "", "n/a"
    with pytest.warns(UserWarning, match='row 5, column "praise": there is no answer.*Such cells: 2'):
        assert len(load(tmp_path, body=body)) == 88


@pytest.mark.parametrize(
    ("column", "cell", "cause"),
    [
        (0, 1, 'row 3, column "id": "1" is also the id in row 2'),
        (0, "2024-01-02 00:00:00", "has made a date of this id"),
        (0, "../2", "no slash"),
        (1, "", 'row 3: it has no "text"'),
        (2, "", 'row 3, column "norm": this is empty.*merged cell'),
        (4, "yse", 'row 3.*"yse" stands among answers of yes and no'),
        (6, "scoldng", 'row 3.*is "scoldng" a slip for "scolding"'),
    ],
)
def test_a_bad_cell_is_named_with_its_cause(tmp_path, column, cell, cause):
    body = rows()
    body[1][column] = cell
    with pytest.raises(InputError, match=cause):
        load(tmp_path, body=body)


@pytest.mark.parametrize(
    ("answers", "kind", "options"),
    [
        (["yes", "Can't tell", "N"], "yes_no", ("yes", "no", "cannot tell")),
        ([1, 0, 1], "yes_no", ("yes", "no")),
        ([1, 2, 0, 1, 2], "single", ("0", "1", "2")),
        (["Joy", "fear", "joy.", "fear"], "single", ("fear", "Joy")),
        (["joy|fear", "fear", "joy"], "multiple", ("fear", "joy")),
        (["Ana", "Bo", "Cy", "Ana", "Di"], "open", ()),
    ],
)
def test_the_kind_of_a_question_follows_from_its_answers(tmp_path, answers, kind, options):
    first = one_question(tmp_path, "What is it?", answers)[0]
    assert (first.format, first.option_texts) == (kind, options)


def test_the_questions_file_gives_names_wordings_options_and_rubrics(tmp_path):
    questions = """
        broken: Was it broken?
        said: {wording: "The rule is: {Rule}. What was said?", options: [nothing, advice, praise]}
        why: {wording: "Why?", rubric: ["It says: {answer}", It is brief.]}
        retell: {wording: Retell it., rubric: It has an ending.}
        checked: {ask: false}
    """
    header = ["id", "text", "rule", "Was it broken?", "said", "why", "checked"]
    suite = load(tmp_path, header, [["a", "Ana knocks.", "Knock", "no", "C", "Habit", "yes"]], questions=questions)
    assert [(item.question, item.text, item.truth or item.rubric) for item in suite] == [
        ("broken", "Was it broken?", ("no",)),
        ("said", "The rule is: Knock. What was said?", ("praise",)),
        ("why", "Why?", ("It says: Habit", "It is brief.")),
        ("retell", "Retell it.", ("It has an ending.",)),
    ]


@pytest.mark.parametrize(
    ("heading", "answers", "questions", "cause"),
    [
        ("q1", ["yes", "no"], None, "does not say what is asked"),
        ("Which is it?", ["A", "B"], None, "the answers are letters"),
        ("source", ["a book", "a film"], None, "no column is a question"),
        ("q1", ["yes", "no"], "q1: 'Is {text} true?'", "would show the story"),
        ("q1", ["x", "y"], "q1: {wording: Why?, rubric: 'It fits {text}'}", "would show the story"),
        ("praise", ["yes", "no"], "priase: Was it good?", 'Did you mean "praise"'),
        ("q1", ["tea", "jam"], "q1: {wording: Which?, options: [tea, milk]}", 'row 3.*"jam" is not among the options'),
    ],
)
def test_a_question_that_cannot_be_asked_says_why(tmp_path, heading, answers, questions, cause):
    with pytest.raises(InputError, match=cause):
        one_question(tmp_path, heading, answers, questions and questions.replace("Why?", "Why").replace("Which?", "W"))


@pytest.mark.parametrize(("grouping", "families"), [("family", 5), ("norm", 5), ("notes", 30)])
def test_a_family_is_given_or_is_a_norm_or_else_one_story(tmp_path, grouping, families):
    suite = load(tmp_path, ["id", "text", grouping, *HEADER[3:]])
    assert len({item.story.family for item in suite}) == families


def test_two_sheets_are_refused(tmp_path):
    write_study(tmp_path, sheet="stories.csv", comics=())
    with pytest.raises(InputError, match=r"stories\.csv and stories\.xlsx"):
        load(tmp_path)
