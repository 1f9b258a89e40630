"""The readers survive spoilt input: a few inputs here, and ten minutes each in `make fuzz`."""

import fuzz
import pytest

from normbench.core.errors import InputError

QUICK_INPUTS = {
    "norm": 25,
    "art": 40,
    "table": 60,
    "item": 200,
    "study": 60,
    "answer": 2000,
    "responses": 200,
    "language": 8,
}


@pytest.mark.parametrize("reader", fuzz.READERS)
def test_spoilt_input_gives_a_result_or_an_input_error(reader, tmp_path):
    findings = fuzz.fuzz_reader(reader, tmp_path, inputs=QUICK_INPUTS[reader])
    assert not findings.failures, "\n".join(findings.failures.values())
    assert min(findings.counts["accepted"], findings.counts["refused"]) > findings.counts.total() / 20


def test_a_crash_and_an_endless_loop_are_failures_and_their_inputs_are_saved(tmp_path, monkeypatch):
    monkeypatch.setattr(fuzz, "CPU_SECONDS_FOR_ONE_INPUT", 0.5)
    inputs = iter([b"good", b"bad", b"crash", b"loop"])

    def read(path):
        content = path.read_bytes()
        while content == b"loop":
            pass
        if content == b"bad":
            raise InputError("bad")
        return {b"good": True}[content]

    findings = fuzz.fuzz(lambda _: ("input", next(inputs)), read, tmp_path, inputs=4)
    assert findings.counts == {"accepted": 1, "refused": 1, "failed": 2}
    assert sorted(path.read_bytes() for path in tmp_path.glob("failure-*/input")) == [b"crash", b"loop"]
