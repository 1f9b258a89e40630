"""Answers prompts with a loaded model: chooses each one's path, and backs off when memory runs out."""

import copy
import gc
import math
import threading
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from typing import Any, NamedTuple

import torch

from normbench.core.prompt import Failure, Prompt, Reply
from normbench.models.backend import ModelSettings
from normbench.models.local.architectures import FeatureCache, Layout, fast_reach, layout_of
from normbench.models.local.draft import Draft, Writing
from normbench.models.local.encoder import Encoder, TooLongError
from normbench.models.local.fast import FastPath
from normbench.models.local.hardware import is_out_of_memory, limits_for
from normbench.models.local.plain import PlainPath
from normbench.models.local.quiet import quiet
from normbench.models.local.request import OptionScores, Request
from normbench.models.local.thinking import may_open

_PROMPTS_AT_ONCE = 12
"""Prompts that share a prefix tree: two families. Their pixels are in memory together."""
_LEAST_MASS = 1e-6
"""Options that are less likely than this together, for each token that it takes to spell one, are no answer."""

Place = tuple[int, int]
"""A prompt's index, and that of one of its continuations."""


class _Prepared(NamedTuple):
    requests: list[Request]
    layout: Layout
    failed: Sequence[Reply] = ()


class Engine:
    def __init__(self, name: str, model: Any, processor: Any, settings: ModelSettings) -> None:
        self._name = name
        self._model = model
        self._encoder = Encoder(name, model.config, processor, settings)
        self.thinking, tokenizer = self._encoder.chat.thinking, self._encoder.tokenizer
        self._writing = Writing(tokenizer, settings.temperature, end_tokens(model, tokenizer), self.thinking)
        self._plain = PlainPath(model, self._encoder, self._writing)
        self._features = FeatureCache(model)
        self._reach = fast_reach(model.config)
        self._limits = limits_for(model.device, settings.batch_size)
        self._helpers = ThreadPoolExecutor(self._limits.helpers) if self._limits.helpers else None
        self._own = threading.local()
        # A tokenizer changes its own settings as it works, so each helper copies one that is never used.
        unused = copy.deepcopy(processor) if self._helpers else None
        self._new_encoder = lambda: Encoder(name, model.config, copy.deepcopy(unused), settings)

    def respond(self, prompts: Sequence[Prompt]) -> Iterator[Reply]:
        waiting = {(index, end) for index, prompt in enumerate(prompts) for end in range(len(prompt.continuations))}
        while waiting:
            try:
                for reply in _step_through(self._replies(prompts, frozenset(waiting))):
                    waiting.remove((reply.prompt, reply.continuation))
                    yield reply
                return
            except (RuntimeError, MemoryError) as error:
                if not is_out_of_memory(error):
                    raise
            # Only out here has the exception let go of the tensors in its frames.
            gc.collect()
            torch.cuda.empty_cache()
            if self._limits.least:
                reason = f"{self._name} ran out of memory on one prompt. Lower --image-size, or use a smaller model."
                yield Reply(*min(waiting), failure=Failure(reason, fatal=True))
                return
            self._limits = self._limits.halved()

    def _replies(self, prompts: Sequence[Prompt], waiting: frozenset[Place]) -> Iterator[Reply]:
        ends: dict[int, list[int]] = {}
        for index, end in sorted(waiting):
            ends.setdefault(index, []).append(end)
        fast = FastPath(self._model, self._features, self._writing, self._limits)
        order, step = list(ends), min(self._limits.rows, _PROMPTS_AT_ONCE)
        scored: dict[Place, Reply] = {}
        again: list[Request] = []  # Replies that seem to open a thought, for which they had no room.

        def settled(results: Iterator[OptionScores | Draft]) -> Iterator[Reply]:
            for result in results:
                request = result.request
                place = request.prompt, request.continuation
                if isinstance(result, OptionScores):
                    scored[place] = self._choice(result)
                    if self._seems_to_think(result, scored[place]):
                        again.append(self._encoder.with_room_to_think(request))
                    else:
                        yield scored.pop(place)
                elif result.ending == "wants to think":
                    again.append(self._encoder.with_room_to_think(request))
                elif place in scored and result.thought_tokens is None and result.ending != "not numbers":
                    yield scored.pop(place)
                else:
                    yield self._text(result)

        coming = self._prepared([(index, prompts[index], ends[index]) for index in order[:step]])
        while order or again:
            order = order[step:]
            window, coming = coming, self._prepared([(index, prompts[index], ends[index]) for index in order[:step]])
            requests, again[:] = [*again], []
            layouts = {prompt: self._layout(one) for prompt, one in {one.prompt: one for one in requests}.items()}
            for prepared in window:
                yield from prepared.failed
                requests += prepared.requests
                layouts |= {request.prompt: prepared.layout for request in prepared.requests}
            yield from settled(fast.answer([each for each in requests if each.length <= self._reach], layouts))
            yield from settled(
                self._plain.answer([each for each in requests if each.length > self._reach], self._limits)
            )
            if not (order or again):
                yield from settled(fast.finish())

    def _prepared(self, window: Sequence[tuple[int, Prompt, list[int]]]) -> Iterator[_Prepared]:
        """Helpers start on these prompts at once. Without any, each is prepared when it is wanted."""
        return (self._helpers.map if self._helpers else map)(self._prepare, window)

    def _prepare(self, asked: tuple[int, Prompt, list[int]]) -> _Prepared:
        if not hasattr(self._own, "encoder"):
            self._own.encoder = self._new_encoder() if self._helpers else self._encoder
        try:
            requests = self._own.encoder.requests(*asked)
        except TooLongError as error:
            index, _, ends = asked
            return _Prepared([], Layout(), [Reply(index, end, failure=Failure(str(error))) for end in ends])
        return _Prepared(requests, self._layout(requests[0]))

    def _layout(self, request: Request) -> Layout:
        return layout_of(self._model, request.processed) if self._reach else Layout()

    def _seems_to_think(self, scores: OptionScores, reply: Reply) -> bool:
        if reply.option_mass is None or reply.option_mass > 0.5 or self._model.config.is_encoder_decoder:
            return False
        return may_open(self._encoder.tokenizer.decode([scores.first_token]))

    def _choice(self, scores: OptionScores) -> Reply:
        options, reply = scores.options, _blank_reply(scores.request)
        probabilities, mass = options.probabilities(scores.steps)
        if not all(map(math.isfinite, probabilities)):
            return replace(reply, failure=self._not_numbers())
        answers = mass >= _LEAST_MASS**options.fewest_tokens
        text = options.texts[probabilities.index(max(probabilities))] if answers else ""
        return replace(reply, text=text, probabilities=probabilities, option_mass=mass, output_tokens=0)

    def _text(self, draft: Draft) -> Reply:
        reply = _blank_reply(draft.request)
        if draft.ending == "not numbers":
            return replace(reply, failure=self._not_numbers())
        reasoning, text = draft.texts()
        turn = self._encoder.chat.own_turn(text)
        return replace(
            reply,
            text=turn.strip(),
            stop="end" if draft.ending == "end" or turn != text else "loop" if draft.ending == "loop" else "length",
            output_tokens=len(draft.tokens),
            reasoning=reasoning,
            reasoning_tokens=draft.thought_tokens,
        )

    def _not_numbers(self) -> Failure:
        remedy = {
            torch.float16: "They can overflow in float16. Use --dtype bfloat16 or --dtype float32.",
            torch.bfloat16: "Try --dtype float32. If that fails too, its weights are damaged.",
        }.get(self._model.dtype, "Its weights are damaged, or its training diverged. Download or train it again.")
        return Failure(f"{self._name} gave logits that are NaN or infinite. {remedy}", fatal=True)


def _blank_reply(request: Request) -> Reply:
    return Reply(request.prompt, request.continuation, input_tokens=len(request.tokens))


def end_tokens(model: Any, tokenizer: Any) -> frozenset[int]:
    declared = model.generation_config.eos_token_id
    tokens = [*declared, tokenizer.eos_token_id] if isinstance(declared, list) else [declared, tokenizer.eos_token_id]
    return frozenset(token for token in tokens if token is not None)


def _step_through(replies: Iterator[Reply]) -> Iterator[Reply]:
    """Run the clock, silence the libraries and skip gradients while a reply is made, not while the caller has it.

    Replies share their work, so each is charged the time since the one before. Latencies then add up to the time spent.
    """
    while True:
        started = time.perf_counter()
        with quiet(), torch.inference_mode():
            reply = next(replies, None)
        if reply is None:
            return
        yield replace(reply, latency=time.perf_counter() - started)
