"""Models whose faults are known, on the real stories of `ladder`."""

import json
import random

import pytest
from bs4 import BeautifulSoup
from scipy import stats
from support.backends import Scripted, text_of
from support.reports import always, condition_in, every_plot, every_table, reported
from support.workspaces import add_condition

import normbench
from normbench.evaluation.prompts import question_text
from normbench.reporting.report import load_report
from normbench.reporting.tables import as_latex

PAIRS_IN_A_CELL = 4


@pytest.fixture(scope="module")
def stories():
    return list(normbench.load_suite("ladder", families=PAIRS_IN_A_CELL).stories())


def is_probe(item):
    return item.tags["asks"] == "fact"


def misperceives(item, _):
    """From level 3 it sees nothing rightly, and so judges wrongly."""
    return int(item.tags["level"]) < 3


def misreasons(item, _):
    """It has every fact. From level 4, and at level 2 of `custom`, it says yes whatever they are."""
    lost = int(item.tags["level"]) >= 4 or (item.tags["strand"], item.tags["level"]) == ("custom", "2")
    return is_probe(item) or not lost or "yes"


def add(folder, stories, model, mode, right, **more):
    return add_condition(folder, f"openai:{model}", mode, right=right, stories=stories, suite="ladder", **more)


@pytest.fixture(scope="module")
def study(tmp_path_factory, stories):
    folder = tmp_path_factory.mktemp("ladder")
    scripts = {
        **{("squints", "text"): always, ("squints", "caption"): misperceives},
        **{("muddles", "text"): misreasons, ("muddles", "caption"): misreasons},
    }
    ids = {key: add(folder, stories, *key, right) for key, right in scripts.items()}
    report = reported(folder)
    return folder, report, {key: condition_in(report, one) for key, one in ids.items()}


def curve(climb):
    return [level["accuracy"] for level in climb["levels"].values()]


def test_probes_put_each_models_errors_down_to_its_real_fault(study):
    squints, muddles = (study[2][model, "caption"]["ladder"]["both"] for model in ("squints", "muddles"))
    # Both twins in six cells, and the twin whose answer is no in five.
    assert squints["errors"] == {"seeing": 12 * PAIRS_IN_A_CELL, "reasoning": 0, "unexplained": 0}
    assert muddles["errors"] == {"seeing": 0, "reasoning": 5 * PAIRS_IN_A_CELL, "unexplained": 0}
    assert (muddles["probes"], squints["levels"]["2"]["probes"], squints["levels"]["3"]["probes"]) == (1, 1, 0)


def test_a_level_is_held_only_if_it_and_all_below_beat_guessing(study):
    squints, muddles = (study[2][model, "caption"]["ladder"] for model in ("squints", "muddles"))
    assert (curve(squints["both"]), squints["both"]["holds"]) == ([1, 1, 0, 0, 0], 2)
    assert (curve(muddles["custom"]), muddles["custom"]["holds"]) == ([1, 0, 1, 0, 0], 1)
    assert (curve(muddles["witness"]), muddles["witness"]["holds"]) == ([1, 1, 1, 0, 0], 3)
    assert (curve(muddles["both"]), muddles["both"]["holds"]) == ([1, 0.5, 1, 0, 0], 1)  # 4 of 8 could be guessing.
    assert study[2]["squints", "text"]["ladder"]["both"]["holds"] == 5
    exact = stats.binomtest(8, 8).proportion_ci()
    assert squints["both"]["levels"]["1"]["ci"] == pytest.approx([exact.low, exact.high])


def test_probes_count_in_no_score_and_the_guess_from_text_against_caption_is_not_made(study):
    _, report, conditions = study
    muddles = conditions["muddles", "text"]
    assert (muddles["items"], muddles["accuracy"]) == (20 * PAIRS_IN_A_CELL, 0.75)
    assert muddles["trials"] > 2 * muddles["items"]
    assert report["headline"]["accuracy"] == pytest.approx([(1 + 0.75) / 2, (0.4 + 0.75) / 2])
    assert not any(test.get("errors") for test in report["tests"])
    assert not any("seeing" in text for text in report["findings"])


def test_a_guesser_holds_no_level_however_well_it_sees(tmp_path, stories):
    dice = random.Random(0)
    add(tmp_path, stories, "guesses", "text", lambda item, _: is_probe(item) or dice.choice(["yes", "no"]))
    assert reported(tmp_path)["conditions"][0]["ladder"]["both"]["holds"] == 0


@pytest.mark.parametrize(("judgement", "probe"), [("refused", True), (False, "unparsed"), (False, "failed")])
def test_an_error_is_unexplained_where_the_judgement_or_a_probe_has_no_answer(tmp_path, stories, judgement, probe):
    first_probes = {items[1].id for _, items in stories}

    def right(item, _):
        return (item.id not in first_probes or probe) if is_probe(item) else judgement

    add(tmp_path, stories[:4], "a", "text", right)
    (condition,) = reported(tmp_path)["conditions"]
    assert condition["ladder"]["both"]["errors"] == {"seeing": 0, "reasoning": 0, "unexplained": 4}


def test_probes_that_are_right_by_luck_do_not_make_an_error_one_of_reasoning(tmp_path, stories):
    lucky = {item.id for item in stories[0][1]}
    add(tmp_path, stories[:8], "guesses", "text", lambda item, _: is_probe(item) and item.id in lucky)
    (condition,) = reported(tmp_path)["conditions"]
    assert condition["ladder"]["both"]["errors"] == {"seeing": 7, "reasoning": 0, "unexplained": 1}


def test_the_terminal_the_page_and_latex_give_the_levels(study, cli):
    folder = study[0]
    lines = cli("report", "-w", folder).out.splitlines()
    assert "squints caption 100.0 100.0 0.0 0.0 0.0 2 100.0 0.0" in [" ".join(line.split()) for line in lines]
    assert len(lines) <= 40 and max(map(len, lines[:-1])) <= 80
    page = BeautifulSoup((folder / "report.html").read_bytes(), "html.parser")
    assert page.select_one(".lead figure h4").text == "Pair accuracy by level"
    report = load_report([folder])
    tables = {table.name: " ".join(as_latex(table).split()) for table in every_table(report)}
    assert "muddles & text & custom & 100.0 & {[}39.8, 100.0{]} & 0.0" in tables["levels-by-strand"]
    assert "seeing-or-reasoning" not in tables
    assert {"levels", "levels-by-strand"} <= {plot.name for plot in every_plot(report)}


def test_diagnose_splits_errors_by_the_probes_even_among_chosen_items(study, cli):
    where = "--where", "question=forbidden", "--where", "mode=caption"
    found = json.loads(cli("diagnose", "-w", study[0], "--json", *where).out)["weaknesses"]
    assert {one["model"]: (one["seeing"], one["reasoning"]) for one in found} == {
        "openai:squints": (6 * PAIRS_IN_A_CELL, 0),
        "openai:muddles": (0, 3 * PAIRS_IN_A_CELL),
    }


def test_a_model_that_misreads_only_the_probes_loses_no_point_in_a_real_run(tmp_path, stories):
    """It answers the first pair's judgements from the key, and takes a wrong option for every probe."""

    def script(conversation):
        asked = text_of(conversation)
        item = next(
            one for story, items in stories[:2] for one in items if story.text in asked and question_text(one) in asked
        )
        wrong = next(place for place, option in enumerate(item.options) if option.key not in item.truth)
        return "ABCDEFGHI"[wrong] if is_probe(item) else item.truth[0]

    normbench.run(Scripted(script), suite="ladder", families=PAIRS_IN_A_CELL, limit=2, modes="text", workspace=tmp_path)
    (condition,) = reported(tmp_path)["conditions"]
    assert (condition["items"], condition["accuracy"], condition["story_exact"]) == (2, 1, 0)
    assert (condition["ladder"]["both"]["probes"], condition["outcomes"]["unparsed"]) == (0, 0)


def test_seeds_pool_and_too_few_pairs_are_said_to_be(tmp_path):
    for seed in (1, 2):
        add(
            tmp_path,
            list(normbench.load_suite("ladder", families=1, seed=seed).stories()),
            "a",
            "text",
            always,
            seed=seed,
        )
    apart, pooled = reported(tmp_path), reported(tmp_path, pool_seeds=True)
    assert any("fewer than three pairs" in text for text in apart["findings"])
    assert [[one["ladder"]["both"]["holds"] for one in report["conditions"]] for report in (apart, pooled)] == [
        [0, 0],
        [5],
    ]
