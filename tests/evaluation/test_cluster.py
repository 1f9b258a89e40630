"""On a real Ray cluster of two workers on loopback."""

import inspect
import json
import math
import os
import signal
from contextlib import closing, contextmanager

import numpy as np
import pytest
from support.local_models import QUESTIONS, ask, local
from support.tiny_models import TEMPLATE, in_turn, save_scripted_model, save_text_model, save_vision_model

import normbench
from normbench.evaluation.opening import connected
from normbench.models.backend import ModelSettings
from normbench.store import replies

OPTIONS = {"modes": "text,caption", "limit": 18, "max_tokens": 4, "image_size": 64}


@pytest.fixture(scope="module")
def cluster():
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("RAY_OVERRIDE_RESOURCES", '{"CPU": 2, "GPU": 0}')
        with connected("local"):
            yield


@pytest.fixture(scope="module")
def model(tmp_path_factory):
    folder = tmp_path_factory.mktemp("model")
    save_vision_model(folder, "idefics3")
    config = json.loads((folder / "config.json").read_text())
    config["text_config"]["max_position_embeddings"] = 2048  # A token is a byte, so a story takes many.
    (folder / "config.json").write_text(json.dumps(config))
    return f"hf:{folder}"


@pytest.fixture(scope="module")
def alone(model, tmp_path_factory):
    return normbench.run(model, workspace=tmp_path_factory.mktemp("alone"), **OPTIONS)


@contextmanager
def killing_workers(monkeypatch, count):
    """As the first reply is stored, kill this many of the processes that hold a replica."""
    from normbench.evaluation.cluster import Pool

    workers, killed = [], []
    start, save = Pool._start, replies.save_reply

    def start_and_note(*share):
        worker = start(*share)
        workers.append(worker.__ray_call__.remote(lambda _: os.getpid()))
        return worker

    def save_and_kill(*arguments):
        import ray

        save(*arguments)
        if not killed:
            killed.extend(ray.get(workers)[:count])
            for process in killed:
                os.kill(process, signal.SIGKILL)

    monkeypatch.setattr(Pool, "_start", staticmethod(start_and_note))
    monkeypatch.setattr(replies, "save_reply", save_and_kill)
    yield
    assert (len(workers), len(killed)) == (2, count)


@pytest.mark.parametrize("kills", [0, 1])
def test_a_clusters_trials_equal_those_of_one_process(cluster, model, alone, tmp_path, monkeypatch, caplog, kills):
    with killing_workers(monkeypatch, kills):
        spread = normbench.run(model, workspace=tmp_path, ray="local", **OPTIONS)
    assert caplog.text.count("A Ray worker died") == kills
    assert len(spread) == 2 * 18 * 8
    inexact = ["latency", "made", "probabilities", "option_mass"]
    assert spread.drop(columns=inexact).equals(alone.drop(columns=inexact))
    np.testing.assert_allclose(spread.option_mass.astype(float), alone.option_mass.astype(float), rtol=1e-4)
    for ours, theirs in zip(spread.probabilities, alone.probabilities, strict=True):
        np.testing.assert_allclose(ours, theirs, atol=1e-4)


def test_when_every_worker_dies_the_rest_is_failed_and_not_lost(cluster, model, tmp_path, monkeypatch):
    with killing_workers(monkeypatch, 2), pytest.warns(UserWarning, match="every Ray worker has died"):
        trials = normbench.run(model, workspace=tmp_path, ray="local", **OPTIONS)
    assert set(trials.outcome) == {"answered", "failed"}


def test_bad_input_on_a_worker_is_as_clear_as_without_one(cluster, tmp_path):
    """The template refuses only a whole story, which nothing but the worker gives it."""
    save_text_model(tmp_path / "fussy")
    template = "{% set s = messages[-1].content %}{{ raise_exception('too wordy') if s | length > 200 else s }}"
    (tmp_path / "fussy" / "chat_template.jinja").write_text(template)
    with pytest.raises(normbench.InputError, match="too wordy") as error:
        normbench.run(f"hf:{tmp_path / 'fussy'}", workspace=tmp_path, ray="local", modes="text", limit=1)
    assert "Traceback" not in str(error.value)


def test_ray_still_starts_its_api_server_through_the_private_method_that_is_patched_out(cluster):
    from ray._private.node import Node

    assert callable(Node.start_api_server)
    assert "self.start_api_server(" in inspect.getsource(Node.start_head_processes)


def test_a_thought_and_a_failure_come_back_from_a_worker_whole(cluster, tmp_path):
    from normbench.evaluation.cluster import ClusterBackend, Pool

    script = in_turn("<think>", "Hmm", "</think>", "B")
    thinker = save_scripted_model(tmp_path / "thinker", script, TEMPLATE + "<think>")
    broken = save_scripted_model(tmp_path / "broken", {"\n": {"A": math.nan}})
    with closing(Pool()) as pool:
        [thought], [failed] = (
            ClusterBackend(local(folder), f"hf:{folder}", ModelSettings(), pool).respond(
                [ask("Hi", ends=QUESTIONS[3:])]
            )
            for folder in (thinker, broken)
        )
    assert (thought.text, thought.reasoning, thought.reasoning_tokens) == ("B", "Hmm", 2)
    assert thought.served_model.startswith("folder@")
    assert "NaN" in failed.failure.reason


def test_a_local_cluster_stays_on_loopback_and_starts_no_api_server(cluster):
    import psutil
    import ray

    assert [node["NodeManagerAddress"] for node in ray.nodes()] == ["127.0.0.1"]
    started = [" ".join(child.cmdline()) for child in psutil.Process().children()]
    assert any("gcs_server" in command for command in started)
    assert not any("dashboard.py" in command for command in started)


@pytest.mark.parametrize(
    ("nodes", "expected"),
    [
        ({"a": {"CPU": 2}}, [("a", 1, 0)] * 2),
        ({"head": {}, "a": {"CPU": 8}, "b": {"CPU": 3}}, [("a", 4, 0), ("a", 4, 0), ("b", 3, 0)]),
        ({"head": {"CPU": 4}, "a": {"CPU": 16, "GPU": 2}}, [("a", 8, 1)] * 2),
    ],
)
def test_there_is_a_worker_for_each_gpu_or_else_for_each_few_cores(cluster, nodes, expected):
    from normbench.evaluation.cluster import shares

    assert shares(nodes) == expected
