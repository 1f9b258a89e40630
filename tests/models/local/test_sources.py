"""Folders, adapters, identities and the errors for models that cannot be used."""

import json
import os
import shutil
from pathlib import Path

import peft
import pytest
import torch
import transformers
from safetensors.torch import load_file, save_file
from support.local_models import QUESTIONS, answers, ask, assert_alike, local, page
from support.tiny_models import save_text_model, save_vision_model

from normbench.core.errors import InputError
from normbench.core.prompt import Continuation
from normbench.models.local import source

PROMPTS = [ask("Ann sat.")]


@pytest.fixture
def folder(tmp_path):
    return Path(save_text_model(tmp_path / "my model@2"))


def save_adapter(base, target, loader=transformers.AutoModelForCausalLM):
    torch.manual_seed(1)
    config = peft.LoraConfig(r=2, target_modules=["q_proj", "v_proj"], init_lora_weights=False)
    model = peft.get_peft_model(loader.from_pretrained(str(base)), config)
    model.save_pretrained(target)
    return model


def change_one_weight(path):
    """In place, with the size and the modification time as they were."""
    before, content = path.stat(), bytearray(path.read_bytes())
    content[len(content) // 2] ^= 1
    path.write_bytes(content)
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))


def test_a_copy_of_a_folder_is_the_same_model_whatever_else_it_holds(folder, tmp_path):
    copy = shutil.copytree(folder, tmp_path / "copy")
    (copy / "trainer_state.json").write_text("{}")
    assert local(copy).identity == local(folder).identity
    assert answers(local(copy), PROMPTS)[0].served_model == answers(local(folder), PROMPTS)[0].served_model
    assert str(tmp_path) not in json.dumps(local(folder).identity)


@pytest.mark.parametrize("remembered_from", [0, 10**9])
def test_one_changed_weight_is_another_model_even_when_pinned(folder, tmp_path, monkeypatch, remembered_from):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.setattr(source, "REMEMBERED_BYTES", remembered_from)
    before = local(folder).identity
    assert local(folder, pinned=before).identity == before
    change_one_weight(folder / "model.safetensors")
    assert local(folder, pinned=before).identity != before


def test_large_weights_are_read_once(folder, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.setattr(source, "REMEMBERED_BYTES", 0)
    first = source.fingerprint(folder)
    monkeypatch.delattr(source.hashlib, "file_digest")
    assert source.fingerprint(folder) == first


def test_an_identity_holds_what_decides_replies_and_nothing_else(tmp_path):
    folder = save_vision_model(tmp_path, "idefics3")
    deciding = [{}, {"temperature": 1}, {"temperature": 1, "sampling_seed": 1}, {"max_tokens": 9}]
    deciding += [{"dtype": "bfloat16"}, {"image_size": 64}]
    assert len({json.dumps(local(folder, **settings).identity) for settings in deciding}) == len(deciding)
    same = local(folder, batch_size=3, concurrency=2, device="cpu", dtype="float32", sampling_seed=5)
    assert same.identity == local(folder).identity


def test_the_pinned_default_dtype_is_kept_and_a_chosen_one_is_not(folder):
    from_a_gpu = {**local(folder).identity, "default_dtype": "bfloat16", "dtype": "bfloat16"}
    assert local(folder, pinned=from_a_gpu).identity == from_a_gpu
    assert local(folder, pinned=local(folder, device="cpu", dtype="int8").identity).identity["dtype"] == "float32"


def test_an_adapter_answers_as_the_merged_model_does(folder, tmp_path):
    merged = shutil.copytree(folder, tmp_path / "merged")
    save_adapter(folder, tmp_path / "adapter").merge_and_unload().save_pretrained(merged)
    replies = answers(local(tmp_path / "adapter"), PROMPTS)
    assert_alike(replies, answers(local(merged), PROMPTS))
    assert replies[0].served_model.endswith(f" on {answers(local(folder), PROMPTS)[0].served_model}")
    assert replies[1].probabilities != pytest.approx(answers(local(folder), PROMPTS)[1].probabilities, abs=1e-3)


def test_an_adapter_of_a_vision_model_sees(tmp_path):
    base = save_vision_model(tmp_path / "base", "qwen2_5_vl")
    save_adapter(base, tmp_path / "adapter", transformers.AutoModelForImageTextToText)
    prompts = [ask(page("abcd", 112), ends=QUESTIONS[1:2])]
    [adapted], [original] = answers(local(tmp_path / "adapter"), prompts), answers(local(base), prompts)
    assert adapted.probabilities != pytest.approx(original.probabilities, abs=1e-3)


def test_an_adapters_identity_includes_its_base(folder, tmp_path):
    save_adapter(folder, tmp_path / "adapter")
    before = local(tmp_path / "adapter").identity
    change_one_weight(folder / "model.safetensors")
    assert local(tmp_path / "adapter", pinned=before).identity != before
    shutil.rmtree(folder)
    with pytest.raises(InputError, match="the adapter's base model cannot be used"):
        local(tmp_path / "adapter")


def drop_a_weight(folder):
    weights = load_file(folder / "model.safetensors")
    del weights["model.norm.weight"]
    save_file(weights, folder / "model.safetensors")


def write(name, text):
    return lambda folder: (folder / name).write_text(text)


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda folder: (folder / "config.json").unlink(), "has no config.json"),
        (write("config.json", "{"), "cannot be read as JSON"),
        (write("config.json", "[]"), "not a model's configuration"),
        (write("config.json", '{"model_type": "bert", "architectures": ["BertForMaskedLM"]}'), "cannot write text"),
        (write("config.json", '{"model_type": "internvl_chat", "auto_map": {}}'), "runs no code"),
        (write("config.json", '{"model_type": "llama", "hidden_size": "wide"}'), "cannot be loaded"),
        (write("model.safetensors", "version https://git-lfs"), "cannot be loaded"),
        (lambda folder: (folder / "model.safetensors").unlink(), "cannot be loaded"),
        (lambda folder: [path.unlink() for path in folder.glob("tokenizer*")], "tokenizer"),
        (drop_a_weight, "lacks weights, such as model.norm.weight"),
    ],
)
def test_a_broken_folder_gets_one_clear_line(folder, damage, message):
    damage(folder)
    with pytest.raises(InputError, match=message) as error:
        answers(local(folder), PROMPTS)
    assert str(folder) in str(error.value)
    assert "\n" not in str(error.value)


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("HuggingFaceTB/SmolVLM-500M-Instrct", "Check the spelling"),
        ("not a name", "Check the spelling"),
        ("./checkpoints/last", "no such folder"),
        ("", "needs a model's name"),
    ],
)
def test_a_misspelt_model_gets_a_clear_error(name, message):
    with pytest.raises(InputError, match=message):
        local(name)


def test_a_missing_extra_says_how_to_install_it(folder, monkeypatch):
    monkeypatch.setattr("importlib.util.find_spec", lambda name: None)
    for name in (folder, "HuggingFaceTB/SmolVLM-256M-Instruct"):
        with pytest.raises(InputError, match=r"pip install.*\[local\]"):
            local(name)


def test_a_picture_for_a_text_model_is_refused(folder):
    assert not local(folder).images
    with pytest.raises(InputError, match="reads only text"):
        answers(local(folder), [ask(page("abcd", 64))])


def test_a_prompt_longer_than_the_context_fails_alone_and_a_reply_stops_at_its_end(folder):
    *too_long, reply = local(folder).respond([ask("x" * 600), ask("x" * 490, ends=[Continuation(max_tokens=64)])])
    assert too_long and all("context of 512" in one.failure.reason and not one.failure.fatal for one in too_long)
    assert (reply.stop, reply.input_tokens + reply.output_tokens) == ("length", 512)


def test_an_unknown_device_is_refused(folder):
    with pytest.raises(InputError, match='no device "gpu"'):
        local(folder, device="gpu")
