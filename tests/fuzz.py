"""Feed a reader spoilt inputs. Anything but a result or an InputError is a failure, and its input is saved.

python tests/fuzz.py norm --seconds 600 --seed 1
python tests/fuzz.py norm --replay FILE
"""

import argparse
import itertools
import math
import shutil
import signal
import sys
import tempfile
import time
import traceback
import warnings
from collections import Counter
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from random import Random

from support import fuzz_inputs, fuzz_readers

from normbench.core.errors import InputError

READERS = ("norm", "art", "table", "item", "study", "answer", "responses", "language")
CPU_SECONDS_FOR_ONE_INPUT = 30


class Stuck(BaseException):
    """Not an Exception, which a reader could catch and call a damaged file."""


@dataclass
class Findings:
    counts: Counter = field(default_factory=Counter)
    failures: dict = field(default_factory=dict)
    """A report on the first input that failed in each place."""


@contextmanager
def _watched():
    def stop(*_):
        raise Stuck(f"no result after {CPU_SECONDS_FOR_ONE_INPUT} s of CPU time")

    before = signal.signal(signal.SIGVTALRM, stop)
    signal.setitimer(signal.ITIMER_VIRTUAL, CPU_SECONDS_FOR_ONE_INPUT)
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, before)


def attempt(read, path):
    try:
        with _watched():
            return "accepted" if read(path) else "refused"
    except InputError:
        return "refused"


def fuzz(make, read, folder, *, seed=0, seconds=math.inf, inputs=None):
    """Input number N depends only on the seed and on N. If the process itself dies, that input is left in `folder`."""
    findings, deadline = Findings(), time.monotonic() + seconds
    for number in itertools.islice(itertools.count(), inputs):
        if time.monotonic() > deadline:
            break
        name, content = make(Random(f"{seed}/{number}"))
        path = folder / name
        path.write_bytes(content)
        try:
            findings.counts[attempt(read, path)] += 1
        except KeyboardInterrupt:
            raise
        except BaseException as error:  # A panic in a Rust library is no Exception either.
            findings.counts["failed"] += 1
            frame = traceback.extract_tb(error.__traceback__)[-1]
            if (place := (type(error), frame.filename, frame.lineno)) not in findings.failures:
                saved = folder / f"failure-{number}" / name
                saved.parent.mkdir()
                saved.write_bytes(content)
                findings.failures[place] = f"{traceback.format_exc()}The input is saved as {saved}\n"
        path.unlink()
    return findings


def fuzz_reader(reader, folder, **limits):
    return fuzz(getattr(fuzz_inputs, reader), getattr(fuzz_readers, reader), folder, **limits)


def report(reader, seed, seconds):
    """Whether the reader survived. If not, its folder of inputs is kept."""
    folder = Path(tempfile.mkdtemp(prefix=f"normbench-fuzz-{reader}-"))
    print(f"Inputs go to {folder}", file=sys.stderr)
    findings = fuzz_reader(reader, folder, seed=seed, seconds=seconds)
    for failure in findings.failures.values():
        print(failure, file=sys.stderr)
    counts = ", ".join(f"{findings.counts[result]:,} {result}" for result in ("accepted", "refused", "failed"))
    print(f"{reader}, seed {seed}: {findings.counts.total():,} inputs tried: {counts}.", flush=True)
    if not findings.failures:
        shutil.rmtree(folder)
    return not findings.failures


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("reader", nargs="?", choices=READERS, help="by default, each in turn")
    parser.add_argument("--seconds", type=float, default=60, help="for each reader")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--replay", type=Path, metavar="FILE", help="try only this saved input")
    arguments = parser.parse_args()
    if arguments.replay:
        if not arguments.reader:
            parser.error("--replay needs a reader")
        print(attempt(getattr(fuzz_readers, arguments.reader), arguments.replay))
        return
    readers = [arguments.reader] if arguments.reader else READERS
    survived = [report(reader, arguments.seed, arguments.seconds) for reader in readers]
    sys.exit(not all(survived))


if __name__ == "__main__":
    main()
