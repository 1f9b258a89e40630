import json
from dataclasses import replace

import pytest
from support.backends import Scripted, text_of

import normbench
from normbench.core.item import Item, Option, Story
from normbench.core.prompt import Failure
from normbench.evaluation.estimates import estimate_experiment
from normbench.evaluation.experiment import Experiment
from normbench.store.conditions import stored_conditions
from normbench.store.workspace import Workspace, from_json
from normbench.suites.suite import Suite

YES_NO = (Option("yes", "yes"), Option("no", "no"))
METHOD, NORMS = "Method: ", "notes on the norms"


def own_suite(families=18, truths=("yes", "no", "no")):
    """Each question says what its answer is, so that a script can be right or wrong at will."""
    stories = [Story(f"s{number}", f"Story {number}.", f"s{number}") for number in range(families)]
    items = [
        Item(f"{story.id}/{place}", story, "kind", f"{place}. Is it <{truth}>?", "yes_no", YES_NO, (truth,))
        for story in stories
        for place, truth in enumerate(truths)
    ]
    return Suite.of_items("mine", items)


def knowing(knows):
    """Right where `knows` holds of the prompt, and otherwise wrong."""

    def reply(said):
        prompt = text_of(said)
        return "Be kind." if "<" not in prompt else "yes" if ("<yes>" in prompt) == knows(prompt) else "no"

    return Scripted(reply)


def run_auto(folder, model, assist="auto,procedure,norms", **options):
    trials = normbench.run(model, modes="text", assist=assist, workspace=folder, **{"suite": own_suite(), **options})
    with Workspace(folder) as workspace:
        (condition,) = stored_conditions(workspace).values()
    return trials, condition.record["settings"]["assists_chosen"]


@pytest.mark.parametrize(
    ("knows", "kept", "accuracy"),
    [
        (lambda prompt: METHOD in prompt, ["procedure"], 1),
        (lambda prompt: METHOD not in prompt, [], 1),
        (lambda prompt: (METHOD if "0. " in prompt else NORMS) in prompt, ["procedure", "norms"], 1),
        (lambda prompt: (METHOD in prompt) != (NORMS in prompt and "0. " not in prompt), ["procedure"], 1),
        (lambda prompt: False, [], 0),
    ],
    ids=["one helps", "one harms", "both help", "they clash", "none helps"],
)
def test_only_what_helps_is_kept(tmp_path, knows, kept, accuracy):
    trials, choice = run_auto(tmp_path, knowing(knows))
    assert (choice["kept"], trials.correct.mean()) == (kept, accuracy)


def test_an_assist_that_only_favours_the_commonest_answer_is_not_kept(tmp_path):
    model = Scripted(lambda said: "no" if METHOD in text_of(said) else "yes")
    _, choice = run_auto(tmp_path, model, "auto,procedure")
    assert choice["gains"][0]["accuracy"] == pytest.approx(1 / 3) and choice["kept"] == []


def test_a_gain_in_a_few_families_may_be_luck_and_is_not_kept(tmp_path):
    model = knowing(lambda prompt: METHOD in prompt and int(prompt.split("Story ")[1].split(".")[0]) % 2 == 0)
    _, choice = run_auto(tmp_path, model, "auto,procedure")
    assert choice["gains"][0]["accuracy"] > 0 and choice["kept"] == []


def test_families_that_were_set_aside_are_not_scored_and_the_keys_of_the_others_decide_nothing(tmp_path):
    model = knowing(lambda prompt: NORMS in prompt)
    trials, choice = run_auto(tmp_path / "a", model)
    tried = {text_of(said).split("Story ")[1].split(".")[0] for said in model.asked if METHOD in text_of(said)}
    assert len(tried) == 6 and set(trials.family) == {f"s{number}" for number in range(18) if str(number) not in tried}

    flipped = {("yes",): ("no",), ("no",): ("yes",)}
    scored = set(trials.family)
    items = [replace(item, truth=flipped[item.truth]) if item.story.family in scored else item for item in own_suite()]
    assert run_auto(tmp_path / "b", model, suite=Suite.of_items("mine", items))[1] == choice


def test_paper_is_scored_whole_after_a_choice_on_other_norms_that_raters_never_meet(tmp_path):
    model = Scripted()
    trials, choice = run_auto(tmp_path, model, "auto,procedure", suite="paper", limit=1)
    tried = [text_of(said) for said in model.asked if METHOD in text_of(said)]
    rules = next(iter(normbench.load_suite("paper", limit=1))).option_texts
    assert (len(trials), len(tried), choice["families"]) == (8, 576, 12)
    assert not any(f'The rule is: "{rule}' in prompt for prompt in tried for rule in rules)
    with Workspace(tmp_path) as workspace:
        assert all(
            "auto kept no assist" in from_json(row[0])[0][1] for row in workspace.rows("SELECT trace FROM trials")
        )
        assert len(workspace.rows("SELECT * FROM decks")) == 1


def test_a_translated_suite_is_tried_on_new_families_in_its_own_language(tmp_path):
    model = Scripted()
    with pytest.warns(UserWarning, match="not translated"):
        _, choice = run_auto(tmp_path, model, "auto,procedure", suite="paper", language="es", limit=1)
    tried = [text_of(said) for said in model.asked if METHOD in text_of(said)]
    tested = [story.text for story, _ in normbench.load_suite("paper", language="es").stories()]
    assert choice["families"] == 12 and all("¿" in prompt for prompt in tried)
    assert not any(text in prompt for prompt in tried for text in tested)


def test_the_methods_of_a_report_say_what_was_kept(tmp_path):
    run_auto(tmp_path, knowing(lambda prompt: METHOD in prompt))
    assert "tried on 6 families that were not scored, which led to keeping procedure." in json.dumps(
        normbench.report(tmp_path)
    )


def test_a_rerun_makes_the_same_choice_without_a_call(tmp_path):
    model = knowing(lambda prompt: METHOD in prompt)
    _, choice = run_auto(tmp_path, model)
    model.asked.clear()
    assert run_auto(tmp_path, model)[1] == choice and not model.asked


def test_nothing_is_chosen_or_scored_while_a_validation_trial_has_failed(tmp_path):
    model = Scripted(lambda said: Failure("down") if METHOD in text_of(said) else "no")
    with pytest.warns(UserWarning, match="18 trials failed: while trying assists: down"):
        trials = normbench.run(model, suite=own_suite(), modes="text", assist="auto,procedure", workspace=tmp_path)
    assert trials.empty


def test_a_suite_too_small_to_spare_six_families_is_refused(tmp_path):
    with pytest.raises(normbench.InputError, match=r"needs 18 .* mine has 17"):
        run_auto(tmp_path, Scripted(), suite=own_suite(17))


def test_a_dry_run_counts_the_validation_calls(tmp_path):
    experiment = Experiment(models="openai:gpt-4o", modes="text", assist="auto,procedure")
    ((_, estimate),) = estimate_experiment(experiment, own_suite(), tmp_path)
    assert estimate.calls == 2 * 6 * 3 + 12 * 3


def test_the_choice_is_made_through_requests_and_responses(tmp_path):
    requests, responses, sizes = tmp_path / "out.jsonl", tmp_path / "back.jsonl", []
    options = {"assist": "auto,procedure", "requests": requests}
    for _ in range(2):
        with pytest.warns(UserWarning, match="still to make"):
            normbench.run("openai:gpt-4o", suite=own_suite(), modes="text", workspace=tmp_path, **options)
        lines = requests.read_text().splitlines()
        responses.write_text("\n".join(map(_answered, lines)))
        options["responses"] = responses
        sizes.append(len(lines))
    trials, choice = run_auto(tmp_path, "openai:gpt-4o", **options)
    assert (sizes, choice["kept"], trials.correct.mean()) == ([36, 36], ["procedure"], 1)


def _answered(request):
    message = {"role": "assistant", "content": "yes" if ("<yes>" in request) == (METHOD in request) else "no"}
    body = {"model": "gpt-4o", "choices": [{"message": message, "finish_reason": "stop"}]}
    return json.dumps({"custom_id": json.loads(request)["custom_id"], "response": {"status_code": 200, "body": body}})
