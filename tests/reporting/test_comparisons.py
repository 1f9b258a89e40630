import pytest
from scipy import stats
from support.backends import Scripted
from support.reports import always, compared, condition_in, reported, results_of
from support.workspaces import add_condition, paper_workspace, synthetic_stories

import normbench
from normbench.core.errors import InputError
from normbench.reporting.export import export_frame


@pytest.fixture(scope="module")
def three_models(tmp_path_factory):
    folder = tmp_path_factory.mktemp("three")
    paper_workspace(folder, models=3)
    return export_frame(folder).astype({"correct": float}), reported(folder)


@pytest.mark.parametrize(
    ("unit", "rows", "n"), [("family", ["family"], 5), ("model and story", ["model", "story"], 90)]
)
def test_the_t_tests_equal_scipys_on_the_export(three_models, unit, rows, n):
    trials, report = three_models
    means = trials.pivot_table("correct", rows, "mode")
    expected = stats.ttest_rel(means["text"], means["caption"])
    test = results_of(report, "paired_t", unit)[0]
    assert (test["n"], len(test["conditions"])) == (n, 6)
    assert (test["statistic"], test["p"]) == pytest.approx((expected.statistic, expected.pvalue))


def test_text_and_pictures_are_ranked_apart_and_together_as_scipy_does(three_models):
    trials, report = three_models
    table = trials.pivot_table("correct", "story", ["mode", "model"])
    expected = [
        stats.friedmanchisquare(*part.to_numpy().T).statistic for part in (table["text"], table["caption"], table)
    ]
    assert [test["statistic"] for test in results_of(report, "friedman")] == pytest.approx(expected)


def test_nemenyis_p_its_critical_difference_and_the_sentence_agree(three_models):
    _, report = three_models
    pairs = [test for test in results_of(report, "nemenyi") if test["ranking"] == "text and caption together"]
    assert [test["p"] < 0.05 for test in pairs] == [test["statistic"] > test["cd"] for test in pairs]
    assert f"15 pairs, Nemenyi's test separates {sum(test['p'] < 0.05 for test in pairs)} and" in " ".join(
        report["findings"]
    )


def test_holm_corrects_over_the_models(three_models):
    _, report = three_models
    each = [t for t in results_of(report, "paired_t", "family") if t["factor"] == "mode" and len(t["conditions"]) == 2]
    smallest = min(each, key=lambda test: test["p"])
    assert smallest["p_holm"] == pytest.approx(3 * smallest["p"])


def test_errors_are_split_into_those_shared_with_text_and_those_the_picture_adds(tmp_path):
    add_condition(tmp_path, "openai:a", "text", right=lambda item, _: item.question not in ("norm", "actor"))
    add_condition(
        tmp_path, "openai:a", "caption", right=lambda item, _: item.question not in ("norm", "praise", "sanction")
    )
    errors = results_of(reported(tmp_path), "paired_t")[0]["errors"]
    assert errors == pytest.approx({"shared": 1 / 8, "added": 2 / 8, "mended": 1 / 8})


def test_seeing_is_blamed_only_where_the_picture_costs_accuracy(tmp_path):
    for name, from_captions in [("even", 0.9), ("worse", 0.5)]:
        add_condition(tmp_path / name, "openai:a", "text", accuracy=0.9)
        add_condition(tmp_path / name, "openai:a", "caption", accuracy=from_captions)
    assert "seeing may not be their cause" in " ".join(reported(tmp_path / "even")["findings"])
    assert "which points to seeing" in " ".join(reported(tmp_path / "worse")["findings"])


def test_a_comparison_uses_only_items_that_both_finished_and_says_so(tmp_path):
    add_condition(tmp_path, "openai:a", "text", right=lambda item, _: item.story.norm in ("knocking", "littering"))
    add_condition(tmp_path, "openai:a", "caption", right=always, limit=12)
    report = reported(tmp_path)
    test = results_of(report, "paired_t")[0]
    assert (test["n"], test["accuracy"], test["left_out"]) == (2, [1, 1], 144)
    assert "Left out 144 items that not every side finished." in test["notes"]
    assert results_of(report, "mcnemar")[0]["n"] == 12


def test_each_condition_has_one_reference_and_all_pairs_come_only_on_request(tmp_path):
    text = add_condition(tmp_path, "openai:a", "text")
    caption = add_condition(tmp_path, "openai:a", "caption")
    ink = add_condition(tmp_path, "openai:a", "caption", style="ink")
    wordless_ink = add_condition(tmp_path, "openai:a", "caption", style="ink", lettering="wordless")
    reworded = add_condition(tmp_path, "openai:a", "text", prompts="b", stories=synthetic_stories(wording="Query"))
    add_condition(tmp_path, "openai:a", "text", seed=1)
    add_condition(tmp_path, "baseline:random", "text")
    plain = {
        (text, caption): "mode",
        (ink, caption): "style",
        (wordless_ink, caption): "lettering, style",
        (reworded, text): "prompts",
    }
    assert compared(reported(tmp_path)) == plain
    more = {(text, ink): "mode", (text, wordless_ink): "mode", (wordless_ink, ink): "lettering"}
    assert compared(reported(tmp_path, all_pairs=True)) == plain | more
    assert compared(reported(tmp_path, reference=["style=ink"])) == {
        (text, caption): "mode",
        (caption, ink): "style",
        (wordless_ink, ink): "lettering",
        (reworded, text): "prompts",
    }


def test_an_assist_is_given_with_its_gain_and_its_tokens(tmp_path):
    add_condition(tmp_path, "openai:a", right=lambda item, _: item.question != "norm" and item.id != "seat-0-V1/actor")
    add_condition(tmp_path, "openai:a", right=always, assist="procedure", input_tokens=650)
    report = reported(tmp_path)
    test = results_of(report, "paired_t")[0]
    assert (test["mean_gap"], test["extra_tokens"]) == pytest.approx((31 / 240, 450))
    assert any("It takes 450 more tokens a trial." in text for text in report["findings"])


def test_each_assist_is_tested_against_the_plain_condition_alone(tmp_path):
    plain = add_condition(tmp_path, "openai:a")
    assisted = [add_condition(tmp_path, "openai:a", assist=name) for name in ("procedure", "state", "knowledge")]
    assert set(compared(reported(tmp_path))) == {(one, plain) for one in assisted}


def test_retrained_weights_and_edited_stories_are_neither_pooled_nor_paired(tmp_path):
    old = add_condition(tmp_path, "hf:mine", "text", revision="old")
    new = add_condition(tmp_path, "hf:mine", "text", revision="new")
    new_caption = add_condition(tmp_path, "hf:mine", "caption", revision="new")
    add_condition(tmp_path, "hf:mine", "image", revision="new", stories=synthetic_stories(wording="Edited"))
    report = reported(tmp_path)
    assert len({one["label"] for one in report["conditions"]}) == 4
    assert {frozenset(ids) for ids in compared(report)} == {frozenset([old, new]), frozenset([new, new_caption])}


def test_the_version_of_a_suite_that_was_run_last_leads_and_has_the_plain_name(tmp_path, cli):
    add_condition(tmp_path, "openai:a", right=lambda *_: False)
    add_condition(tmp_path, "openai:a", right=lambda *_: True, stories=synthetic_stories(wording="Corrected"))
    report = reported(tmp_path)
    assert [one["accuracy"] for one in report["conditions"]] == [1, 0]
    titles = [line for line in cli("report", "-w", tmp_path).out.splitlines() if line.startswith("Suite")]
    assert ["earlier version" in title for title in titles] == [False, True]


def test_a_tie_for_the_best_score_names_no_winner(tmp_path):
    for model in ("openai:a", "openai:b"):
        add_condition(tmp_path, model, right=lambda *_: True)
    assert "a and b tie for the highest balanced accuracy, 100.0%" in reported(tmp_path)["findings"][0]


def test_models_that_were_scored_differently_are_not_compared(tmp_path):
    add_condition(tmp_path, "openai:a")
    add_condition(tmp_path, "baseline:random", scoring="baseline")
    assert reported(tmp_path)["warnings"] == []
    add_condition(tmp_path, "hf:b", scoring="probabilities")
    report = reported(tmp_path, all_pairs=True)
    assert compared(report) == {}
    assert "scored in different ways" in report["warnings"][0]
    add_condition(tmp_path, "hf:b", factors={"scoring": "generate"})
    assert sorted(compared(reported(tmp_path)).values()) == ["model", "scoring"]


def test_a_model_that_gains_from_its_own_artist_is_found(tmp_path):
    stories = synthetic_stories(families=10)
    for model, at_home in [("openai:painter", 0.95), ("openai:rival", 0.6)]:
        add_condition(tmp_path, model, "image", accuracy=0.6, stories=stories)
        add_condition(tmp_path, model, "image", accuracy=at_home, stories=stories, comics="painted")
    trials = export_frame(tmp_path).astype({"correct": float})
    trials["painted"] = ["comics" in factors for factors in trials["factors"]]
    means = trials.pivot_table("correct", "family", ["painted", "model"])
    gains = means[True] - means[False]
    report = reported(tmp_path)
    (test,) = results_of(report, "model_by_artist")
    assert test["system"] == "painter"
    assert test["statistic"] == pytest.approx(stats.ttest_rel(gains["openai:painter"], gains["openai:rival"]).statistic)
    assert any(
        "with the comics in painted, painter gains" in text and "more than rival" in text for text in report["findings"]
    )


def test_the_interval_of_a_gap_never_passes_100_points(tmp_path):
    add_condition(tmp_path, "openai:a", "text", right=always, limit=12)
    add_condition(tmp_path, "openai:a", "caption", right=lambda item, _: item.story.norm == "knocking", limit=12)
    test = results_of(reported(tmp_path), "paired_t", "family")[0]
    assert (test["mean_gap"], test["gap_ci"]) == (0.5, [-1, 1])


def test_the_gee_is_fitted_with_twenty_families_and_norms_can_be_the_unit(tmp_path):
    paper_workspace(tmp_path, models=1, families=20)
    assert results_of(reported(tmp_path), "gee")[0]["df"] == [2, 18]
    assert results_of(reported(tmp_path, cluster="norm"), "paired_t", "norm")[0]["n"] == 5


def test_seeds_are_pooled_only_on_request_and_each_keeps_its_families(tmp_path):
    for seed in ({}, {"seed": 1}):
        add_condition(tmp_path, "openai:a", "text", **seed)
        add_condition(tmp_path, "openai:a", "caption", **seed)
    apart, pooled = reported(tmp_path), reported(tmp_path, pool_seeds=True)
    assert [test["n"] for test in results_of(apart, "paired_t", "family")] == [5, 5]
    assert [test["n"] for test in results_of(pooled, "paired_t", "family")] == [10]
    text = pooled["conditions"][0]
    assert (text["trials"], text["factors"]["seed"]) == (480, [0, 1])
    assert text["accuracy"] == pytest.approx(sum(c["accuracy"] for c in apart["conditions"] if c["mode"] == "text") / 2)


def test_merged_workspaces_count_a_trial_once_and_fill_each_others_failures(tmp_path):
    text = add_condition(tmp_path / "a", "openai:a", right=lambda item, _: item.question != "norm" or "failed")
    add_condition(tmp_path / "b", "openai:a", "caption", stories=synthetic_stories(wording="Other"))
    add_condition(tmp_path / "b", "openai:a", right=lambda item, _: False)
    merged = condition_in(reported(tmp_path / "a", tmp_path / "b"), text)
    assert (merged["trials"], merged["complete"], merged["accuracy"]) == (240, True, pytest.approx(7 / 8))


@pytest.fixture(scope="module")
def mixed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("mixed")
    add_condition(folder, "hf:Qwen/Qwen-VL", "text", limit=1)
    add_condition(folder, "hf:Qwen/Qwen-VL", "image", limit=1, style="ink")
    add_condition(folder, "openai:gpt", "image", limit=1, name="Best")
    return folder


@pytest.mark.parametrize(
    ("where", "labels"),
    [
        (["mode=text"], ["Qwen-VL, text"]),
        (["model=Best"], ["Best, image"]),
        (["model=*Qwen*", "mode=image,caption"], ["Qwen-VL, image (style=ink)"]),
        (["style!=ink"], ["Qwen-VL, text", "Best, image"]),
        (["style=default", "seed=0"], ["Qwen-VL, text", "Best, image"]),
    ],
)
def test_filters_choose_conditions(mixed, where, labels):
    assert [one["label"] for one in reported(mixed, where=where)["conditions"]] == labels


@pytest.mark.parametrize(
    ("where", "message"),
    [("stlye=ink", 'Did you mean "style"'), ("mode=txt", "one of: image, text"), ("text", "write FACTOR=VALUE")],
)
def test_a_bad_filter_says_what_would_work(mixed, where, message):
    with pytest.raises(InputError, match=message):
        reported(mixed, where=[where])


@pytest.mark.parametrize("change", [{"assist": "procedure"}, {"reasoning": "steps"}, {"system": "Be brief."}])
def test_a_gain_from_new_weights_is_not_credited_to_an_assist_or_a_prompt(tmp_path, change):
    plain = add_condition(tmp_path, "hf:mine")
    same = add_condition(tmp_path, "hf:mine", **change)
    add_condition(tmp_path, "hf:mine", revision="retrained", **change)
    assert [pair for pair, factor in compared(reported(tmp_path)).items() if factor in change] == [(same, plain)]


@pytest.mark.parametrize("other", ["compat:j@http://two/v1", "compat:j@http://one/v1,openai:k"])
def test_models_that_different_judges_graded_are_not_compared(tmp_path, other):
    alike = {add_condition(tmp_path, model, judge="compat:j@http://one/v1") for model in ("openai:a", "openai:b")}
    add_condition(tmp_path, "openai:c", judge=other)
    assert [set(pair) for pair in compared(reported(tmp_path))] == [alike]


def test_a_model_that_was_also_run_with_an_assist_counts_once_in_a_mean_of_models(tmp_path):
    plain, assisted = (
        {add_condition(tmp_path, model, mode, **aid) for model in ("hf:a", "hf:b") for mode in ("text", "caption")}
        for aid in ({}, {"assist": "state"})
    )
    report = reported(tmp_path, all_pairs=True)
    means = [test for test in results_of(report, "paired_t", "model and story") if test["factor"] == "mode"]
    assert [(set(test["conditions"]), test["n"]) for test in means] == [(plain, 60), (assisted, 60)]


def test_two_versions_of_an_assist_are_not_averaged_as_two_models(tmp_path):
    for entry in ("People queue.", "People knock."):
        (tmp_path / "norms.txt").write_text(entry)
        for assist in ([], [f"knowledge:{tmp_path / 'norms.txt'}"]):
            normbench.run(Scripted(), modes="text", limit=1, assist=assist, workspace=tmp_path / "runs")
    tests = [test for test in results_of(reported(tmp_path / "runs"), "sign_flip") if test["factor"] == "assist"]
    assert [len(test["conditions"]) for test in tests] == [2, 2]
    assert tests[0]["sides"] != tests[1]["sides"]


def test_the_gee_counts_twisted_stories_in_their_category(tmp_path):
    stories = list(normbench.load_suite("hard", limit=160).stories())
    for mode, accuracy in [("text", 0.8), ("caption", 0.6)]:
        add_condition(tmp_path, "openai:a", mode, accuracy=accuracy, stories=stories, suite="hard")
    report = reported(tmp_path)
    text, caption = (one["by"]["category"]["violation"]["accuracy"] for one in report["conditions"])
    (effect,) = [one for one in results_of(report, "gee")[0]["effects"] if one["category"] == "violation"]
    assert effect["odds_ratio"] == pytest.approx((text / (1 - text)) / (caption / (1 - caption)))
