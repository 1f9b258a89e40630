"""One answer, which depends only on the trials that it compares."""

import random
import shutil

import pytest
import yaml
from PIL import Image
from scipy import stats
from support.backends import Scripted
from support.reports import always, compared, condition_in, every_table, reported, results_of
from support.workspaces import add_condition, paper_workspace, synthetic_stories

import normbench
from normbench.reporting.export import export_frame
from normbench.reporting.report import load_report
from normbench.reporting.tables import as_latex

MODELS = [f"openai:model-{number}" for number in (1, 2, 3)]
ABLATIONS = [
    *({"drop_panel": panel} for panel in (1, 2, 3, 4)),
    *({"style": "ink"}, {"lettering": "wordless"}, {"assist": "procedure"}, {"temperature": 0.7}),
]


@pytest.fixture(scope="module")
def study(tmp_path_factory):
    folder = tmp_path_factory.mktemp("study")
    paper_workspace(folder, models=3)
    return folder, reported(folder)


@pytest.fixture
def folder(study, tmp_path):
    return shutil.copytree(study[0], tmp_path / "runs")


def by_trials(report):
    return {(test["name"], test["unit"], *test["conditions"]): test for test in report["tests"]}


def p_values(test):
    return test["p"], test.get("p_holm")


def test_nothing_else_in_the_workspace_and_no_filter_changes_a_result(study, tmp_path, count):
    for seed in range(count(2, 20)):
        grow_and_filter(study, shutil.copytree(study[0], tmp_path / str(seed)), random.Random(seed))


def grow_and_filter(study, folder, dice):
    for change in dice.sample(ABLATIONS, 2):
        for model in dice.sample(MODELS, dice.randint(1, 3)):
            add_condition(folder, model, "caption", accuracy=dice.uniform(0.4, 1), **change)
    add_condition(folder, dice.choice(MODELS), "image", limit=dice.randint(1, 29))
    add_condition(folder, "openai:flaky", right=lambda item, _: dice.random() < 0.7 or "failed")
    limit, other = dice.randint(1, 29), synthetic_stories(families=dice.randint(5, 7), wording="Other")
    suite = dice.choice([{"suite": "full"}, {"suite": "gate"}, {"seed": 1}])
    for mode in ("text", "caption"):
        add_condition(folder, "openai:pilot", mode, accuracy=1, limit=limit)
        add_condition(folder, MODELS[0], mode, stories=other, **suite)

    before, grown = study[1], reported(folder)
    assert grown["headline"] == before["headline"]
    now = by_trials(grown)
    assert {key: p_values(now[key]) for key in by_trials(before)} == {
        key: p_values(test) for key, test in by_trials(before).items()
    }
    for where in dice.sample(["model=model-1", "model!=model-2", "mode=caption", "drop_panel=default"], 2):
        view = reported(folder, where=[where])
        assert view["headline"] == before["headline"]
        assert 1 < len(view["tests"]) < len(now) or where == "drop_panel=default"
        assert all(p_values(test) == p_values(now[key]) for key, test in by_trials(view).items())


def test_the_headline_is_text_against_caption_on_the_mean_and_alone_is_not_corrected(study):
    folder, report = study
    means = export_frame(folder).astype({"correct": float}).pivot_table("correct", "family", "mode")
    headline = report["headline"]
    assert headline["p"] == headline["p_holm"] == pytest.approx(stats.ttest_rel(means["text"], means["caption"]).pvalue)
    assert (headline["sides"], len(headline["conditions"])) == (["text", "caption"], 6)
    assert [test for test in report["tests"] if not test["exploratory"]] == [headline]


def test_a_gap_that_is_not_the_difference_of_its_accuracies_says_why(study, tmp_path):
    """The last of three families has one story of six, and only there do captions fail."""
    add_condition(tmp_path, "openai:a", "text", right=always, limit=13)
    add_condition(tmp_path, "openai:a", "caption", right=lambda item, _: item.story.norm != "queue", limit=13)
    said = reported(tmp_path)["findings"][0]
    assert "92.3% from captions. The gap of 33.3 points" in said and "each family weighted equally" in said
    assert "weighted" not in study[1]["findings"][0]


def test_there_is_no_headline_without_captions(tmp_path):
    paper_workspace(tmp_path, models=1, modes=("text", "image"))
    report = reported(tmp_path)
    assert report["headline"] is None
    assert report["findings"][0].startswith("Exploratory. For model-1")


def test_an_earlier_try_out_on_another_suite_is_not_the_main_suite(tmp_path):
    for mode in ("text", "caption"):
        add_condition(tmp_path, "openai:a", mode, limit=1)
    study = [add_condition(tmp_path, "openai:a", mode, seed=1) for mode in ("text", "caption")]
    assert reported(tmp_path)["headline"]["conditions"] == study


@pytest.mark.parametrize("families", [2, 4])
def test_a_small_first_suite_keeps_the_headline_when_a_larger_one_is_added(tmp_path, families):
    paper_workspace(tmp_path, models=1, families=families)
    before = reported(tmp_path)["headline"]
    for mode in ("text", "caption"):
        add_condition(tmp_path, MODELS[0], mode, suite="full", stories=synthetic_stories(20, wording="Other"))
    assert before["p"] is not None and reported(tmp_path)["headline"] == before


def test_adding_captions_to_an_older_suite_does_not_move_the_headline(tmp_path):
    add_condition(tmp_path, "openai:a", "text")
    study = [add_condition(tmp_path, "openai:a", mode, seed=1) for mode in ("text", "caption")]
    add_condition(tmp_path, "openai:a", "caption")
    assert reported(tmp_path)["headline"]["conditions"] == study


def test_an_experiment_files_primary_comparison_is_the_headline(tmp_path):
    primary = {"first": {"mode": "text"}, "second": {"mode": "blind"}}
    (tmp_path / "study.yaml").write_text(yaml.safe_dump({"modes": ["text"], "limit": 2, "primary": primary}))
    options = {"config": tmp_path / "study.yaml", "workspace": tmp_path / "runs"}
    normbench.run(Scripted(), **options)
    unfinished = reported(tmp_path / "runs")
    assert unfinished["headline"] is None
    assert any("There is no headline" in text for text in unfinished["warnings"])
    normbench.run(Scripted(), modes="blind", **options)
    assert reported(tmp_path / "runs")["headline"]["sides"] == ["text", "blind"]


@pytest.mark.parametrize("order", [1, -1])
def test_a_primary_ablation_leaves_its_family_and_text_against_caption_becomes_exploratory(folder, order):
    sides = [{"mode": "caption", "drop_panel": 2}, {"mode": "caption"}][::order]
    primary = dict(zip(("first", "second"), sides, strict=True))
    for panel in (1, 2, 3):
        for model in MODELS:
            add_condition(folder, model, "caption", drop_panel=panel, primary=primary)
    report = reported(folder)
    assert report["headline"]["sides"] == ["drop_panel=2", "default"][::order]
    assert (len(report["headline"]["conditions"]), report["headline"]["p_holm"]) == (6, report["headline"]["p"])
    means = [test for test in results_of(report, "paired_t", "family") if len(test["conditions"]) == 6]
    assert [(test["factor"], test["family_size"]) for test in means if test["exploratory"]] == [
        ("mode", 1),
        *[("drop_panel", 2)] * 2,
    ]


def test_a_try_out_and_a_broken_run_stand_apart_with_their_counts_in_every_table(study, folder):
    tried = add_condition(folder, "openai:try-out", right=always, limit=1)
    add_condition(folder, "openai:loading", right=lambda item, _: "unparsed")
    report = reported(folder)
    assert report["tests"] == study[1]["tests"]
    assert (condition_in(report, tried)["complete"], condition_in(report, tried)["apart"]) == (False, "1 of 30 stories")
    naming = {
        table.name: as_latex(table) for table in every_table(load_report([folder])) if "try-out" in as_latex(table)
    }
    assert {"main", "leaderboard", "by-variant", "by-category", "by-norm", "by-question", "outcomes"} <= naming.keys()
    for latex in naming.values():
        sound, _, apart = latex.partition("Partial or broken")
        assert "try-out" not in sound
        assert "try-out (1 of 30 stories)" in apart
    assert "loading (0 of 240 trials answered)" in naming["main"]


def test_five_models_take_at_most_forty_lines_and_each_ablation_one_more(tmp_path, cli):
    models = {model for model, _ in paper_workspace(tmp_path, models=5)}

    def lines_with(changes):
        for change in changes:
            for model in sorted(models)[:2]:
                add_condition(tmp_path, model, "caption", **change)
        return cli("report", "-w", tmp_path).out.splitlines()

    plain, one, eight = lines_with([]), lines_with(ABLATIONS[:1]), lines_with(ABLATIONS[1:])
    assert len(plain) <= 40 and len(one) <= 41
    assert len(eight) == len(one) + 7
    assert max(map(len, eight[:-1])) <= 80
    assert sum(line.startswith("Without panel 2 ") for line in eight) == 1


def test_the_hardest_variant_is_tested_against_the_rest_and_named_in_words(tmp_path):
    dice = random.Random(0)
    for model in MODELS:
        add_condition(
            tmp_path, model, right=lambda item, _: dice.random() < (0.5 if item.story.variant == "V5" else 0.95)
        )
    trials = export_frame(tmp_path).astype({"correct": float})
    means = trials.pivot_table("correct", "family", trials["variant"] == "V5")
    report = reported(tmp_path)
    (test,) = results_of(report, "hardest_variant")
    assert (test["levels"], test["p"]) == (["V5"], pytest.approx(stats.ttest_rel(means[False], means[True]).pvalue))
    assert test["p"] < test["p_holm"] < 0.05
    assert results_of(report, "hardest_category")[0]["levels"] == ["metanorm"]
    assert any("the lowest variant is V5 (silence rebuked)" in text for text in report["findings"])


def test_the_summary_gives_wilcoxons_test_where_nemenyis_separates_nothing(tmp_path, cli):
    """One model is a question ahead of the other two on eight stories, and all tie elsewhere."""
    behind = {items[0].id for _, items in synthetic_stories()[:8]}
    for model in MODELS:
        add_condition(tmp_path, model, right=lambda item, _, model=model: model == MODELS[0] or item.id not in behind)
    said = " ".join(cli("report", "-w", tmp_path).out.split())
    assert (
        "Nemenyi's test separates 0 and Wilcoxon's (Holm) 2: model-1 above model-2 and model-1 above model-3." in said
    )


def test_the_errors_of_a_model_at_chance_are_not_split(tmp_path):
    dice = random.Random(0)
    for mode in ("text", "caption"):
        add_condition(tmp_path, "openai:a", mode, right=lambda item, _: dice.choice(item.options).key)
    report = reported(tmp_path)
    assert report["headline"]["errors"] is None
    assert not any("points to" in text for text in report["findings"])


def test_a_picture_that_comes_with_its_story_is_no_test_of_seeing(tmp_path):
    Image.new("RGB", (64, 64), "red").save(tmp_path / "a.png")
    rows = "".join(f"Story {number}.,Is it red?,yes,a.png\n" for number in range(3))
    (tmp_path / "items.csv").write_text(f"story,question,answer,images\n{rows}")
    normbench.run(
        Scripted(), suite=f"items:{tmp_path / 'items.csv'}", modes="text,caption", workspace=tmp_path / "runs"
    )
    report = reported(tmp_path / "runs")
    assert (report["headline"], results_of(report, "paired_t")[0]["errors"]) == (None, None)
    assert "from captions together with the text" in report["findings"][0]
    assert any("no gap here measures seeing" in text for text in report["notes"])


def test_models_that_saw_other_pixels_under_the_same_factors_are_not_compared(tmp_path):
    alike = {add_condition(tmp_path, model, "image", comics="mine") for model in MODELS[:2]}
    other = add_condition(tmp_path, MODELS[2], "image", comics="mine", pixels="pink")
    report = reported(tmp_path, all_pairs=True)
    assert ([set(pair) for pair in compared(report)], results_of(report, "friedman")) == ([alike], [])
    assert "pictures=2" in condition_in(report, other)["label"]


@pytest.mark.parametrize("field", ["served_model", "provider"])
def test_one_name_that_another_model_or_host_answered_for_is_not_paired(tmp_path, field):
    add_condition(tmp_path, "openrouter:a/b", "text", answered={field: "one"})
    add_condition(tmp_path, "openrouter:a/b", "caption", answered={field: "two"})
    report = reported(tmp_path, all_pairs=True)
    assert (compared(report), [one["label"] for one in report["conditions"]]) == (
        {},
        ["b [one], text", "b [two], caption"],
    )


def test_an_address_with_and_without_a_final_slash_is_one_model(tmp_path):
    add_condition(tmp_path, "compat:m@http://localhost/v1/", right=lambda item, _: False)
    add_condition(tmp_path, "compat:m@http://localhost/v1/", "caption")
    add_condition(tmp_path, "compat:m@http://localhost/v1", right=always)
    report = reported(tmp_path, where=["model=compat:m@http://localhost/v1/"])
    text, caption = report["conditions"]
    assert (text["label"], text["trials"], text["accuracy"], caption["label"]) == ("m, text", 240, 1, "m, caption")
    assert report["headline"]["conditions"] == [text["condition"], caption["condition"]]


def test_a_row_has_its_models_display_name_and_only_what_differs(tmp_path):
    add_condition(tmp_path, "ollama:llama", name="Llama 3.2", judge="openai:j")
    add_condition(tmp_path, "ollama:llama", assist="state", judge="openai:j")
    (row,) = reported(tmp_path, where=["assist=state", "model=Llama 3.2"])["conditions"]
    assert row["label"] == "Llama 3.2 (assist=state), text"


def test_the_methods_and_the_export_give_what_answered_and_what_was_really_sent(tmp_path):
    answered = {
        **{"served_model": "gpt-9-2026-01-01", "provider": "Azure", "fingerprint": "fp_1"},
        **{"adjustments": {"temperature": None}, "reasoning": "Hmm.", "reasoning_tokens": 7, "option_mass": 0.9},
    }
    for mode in ("text", "caption"):
        add_condition(tmp_path, "openai:gpt-9", mode, name="GPT-9", answered=answered)
    report = normbench.report(tmp_path)
    (methods,) = report["methods"]
    assert "GPT-9 (served as gpt-9-2026-01-01, hosted by Azure, fingerprint fp_1, temperature not sent)" in methods
    for fact in (normbench.__version__, report["conditions"][0]["suite_hash"][:12], "2026-03-02", "paired t-test"):
        assert fact in methods
    assert "temperature not sent (240)" in (tmp_path / "report.html").read_text(encoding="utf-8")
    row = export_frame(tmp_path).iloc[0]
    assert ({name: row[name] for name in answered}, row["made"][:10]) == (answered, "2026-03-02")
