"""What would starve a GPU, counted on a stand-in for one."""

import subprocess
import sys
import threading
from dataclasses import replace
from pathlib import Path

import pytest
import torch
from support.device import DEVICE, Device
from support.local_models import QUESTIONS, answers, ask, assert_alike, local, page
from support.tiny_models import save_vision_model

from normbench.core.prompt import Continuation
from normbench.models.local import engine
from normbench.models.local.encoder import Encoder
from normbench.models.local.hardware import Limits

AS_ON_A_GPU = Limits(rows=64, tokens=2048, cache_bytes=10**9, helpers=2)
COMICS = [ask(page(f"abc{index}", 168), ends=QUESTIONS[:3]) for index in range(4)]


def on_device(monkeypatch, folder, prompts, **settings):
    """The replies, the waits of the decoder and of our own code, and the calls of the decoder and of the tower."""
    monkeypatch.setattr(engine, "limits_for", lambda *_: AS_ON_A_GPU)
    monkeypatch.setattr(engine, "may_open", lambda _: False)  # A random model often seems to open a thought.
    monkeypatch.setattr("normbench.models.local.loading.has_onednn", lambda: False)
    backend = local(folder, **settings)
    model = backend._loaded()._model
    device, passes, towers, encode = Device(model), [], [], model.get_image_features

    def tower(**inputs):
        before = len(device.waits)
        encoded = encode(**inputs)
        towers.append(len(device.waits) - before)
        del device.waits[before:]
        return encoded

    model.get_image_features = tower
    model.register_forward_hook(lambda *_: passes.append(1))
    with device:
        return answers(backend, prompts), len(device.waits), len(passes), towers


def test_the_stand_in_notices_waits_and_mixed_devices():
    layer = torch.nn.Linear(2, 2)
    with Device(layer) as device:
        sums = layer(torch.ones(2).to(DEVICE))
        torch.ones(2).tolist(), sums.tolist(), sums[sums > 0], sums[torch.tensor([0])]
        with pytest.raises(AssertionError, match="mixes"):
            layer(torch.ones(2))
    assert device.waits == ["tolist", "__getitem__", "index from the host"]


@pytest.mark.parametrize("model_type", ["gemma3", "qwen2_5_vl", "qwen3_vl"])
def test_twelve_questions_on_four_comics_take_one_pass_and_one_wait(tmp_path, monkeypatch, model_type):
    _, waits, passes, towers = on_device(monkeypatch, save_vision_model(tmp_path, model_type), COMICS)
    assert (waits, passes, len(towers)) == (1, 1, 1)


@pytest.fixture(scope="module")
def qwen(tmp_path_factory):
    return save_vision_model(tmp_path_factory.mktemp("qwen"), "qwen2_5_vl")


def test_a_deeper_tower_waits_no_more_often(tmp_path, monkeypatch, qwen):
    deeper = save_vision_model(tmp_path, "qwen2_5_vl", depth=5)
    assert on_device(monkeypatch, deeper, COMICS[:1])[3] == on_device(monkeypatch, qwen, COMICS[:1])[3]


@pytest.mark.parametrize("temperature", [0, 1])
def test_writing_waits_once_a_token_however_many_replies_there_are(monkeypatch, qwen, temperature):
    captions = [replace(comic, continuations=(Continuation(max_tokens=5),)) for comic in COMICS]
    expected = answers(local(qwen, temperature=temperature), captions)
    replies, waits, passes, _ = on_device(monkeypatch, qwen, captions, temperature=temperature)
    assert waits == passes == 5
    assert_alike(replies, expected)


def test_the_next_prompts_are_prepared_while_the_model_reads(monkeypatch, qwen):
    monkeypatch.setattr(engine, "limits_for", lambda *_: replace(AS_ON_A_GPU, rows=2))
    last_is_ready, prepare = threading.Event(), Encoder.requests

    def requests(encoder, index, *rest):
        prepared = prepare(encoder, index, *rest)
        if index == 3:
            last_is_ready.set()
        return prepared

    monkeypatch.setattr(Encoder, "requests", requests)
    backend = local(qwen)
    replies = backend.respond(COMICS)
    assert next(replies).prompt < 2
    assert last_is_ready.wait(120)
    assert "leaves no room" in next(backend.respond([ask("Far too long. " * 50)])).failure.reason


def test_the_gpu_benchmark_runs_at_a_tiny_shape(count):
    if not count(0, 1):
        pytest.skip("it is for the long run")
    script = Path(__file__).parents[3] / "benchmarks" / "gpu.py"
    printed = subprocess.check_output([sys.executable, script, "--tiny", "--stories", "2"], text=True)
    assert printed.count("times as fast") == 3
    assert printed.count("of 16 answers differ") == 2
