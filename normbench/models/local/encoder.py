"""Turns prompts into tokens, and their pictures, video and sound into the tensors that the model takes."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any

import numpy as np
from PIL import Image
from transformers.video_utils import VideoMetadata

from normbench.core.errors import InputError, require_extra
from normbench.core.hashing import digest
from normbench.core.media import SAMPLE_RATE, Audio, Media, Video
from normbench.core.picture import Picture
from normbench.core.prompt import Part, Prompt
from normbench.models.backend import ModelSettings
from normbench.models.local.chat import Chat
from normbench.models.local.model_types import QWEN2_VLMS, SMOL_VLMS, VIDEO_MODELS
from normbench.models.local.packed import shared_length
from normbench.models.local.request import Options, Request, Tokens

_WHOLE_REPLY_TOKENS = 4096
_THINKING_TOKENS = 32_768
"""For a thought and its answer together."""
_LEAD_IN = 32
"""How many of a prompt's last characters an option is tokenised behind."""
_LONGEST_SOUND = 30
"""In seconds. Audio encoders drop whatever comes later, and say nothing."""
_TICKS = 1000
"""A processor takes a frame's time as its number over the frame rate. At this rate, the number is in milliseconds."""


class TooLongError(InputError):
    """One prompt does not fit the model's context. Others still may."""


class Encoder:
    def __init__(self, name: str, config: Any, processor: Any, settings: ModelSettings) -> None:
        self.tokenizer = getattr(processor, "tokenizer", processor)
        self.chat = Chat(name, processor, config.is_encoder_decoder, settings.thinking)
        self._name = name
        self._config = config
        self._processor = processor
        self._settings = settings
        positions = getattr(config.get_text_config(), "max_position_embeddings", None)
        self._context = int(positions or self.tokenizer.model_max_length)
        self._options = lru_cache(maxsize=256)(self._spell)

    def requests(self, index: int, prompt: Prompt, continuations: Sequence[int]) -> list[Request]:
        prompt = self._as_taken(prompt)
        texts = [self.chat.text(prompt.conversation(continuation)) for continuation in continuations]
        processed = self.process(texts[0], prompt.media) if prompt.media else {}
        sequences = self._with_media(texts, prompt.media, processed) if processed else map(self._tokens, texts)
        requests = []
        for continuation, text, tokens in zip(continuations, texts, sequences, strict=True):
            options, max_tokens = self._ending(prompt, continuation, text, tokens)
            seed = self._seed(prompt, text)
            requests.append(
                Request(index, continuation, text, tokens, prompt.media, processed, options, max_tokens, seed)
            )
        return list(map(self.with_room_to_think, requests)) if self.chat.thinking.expected else requests

    def with_room_to_think(self, request: Request) -> Request:
        options = None if self.chat.thinking.expected else request.options
        return replace(
            request, options=options, max_tokens=self._limit(request.tokens, _THINKING_TOKENS), may_think=True
        )

    def process(self, text: str, media: Sequence[Media]) -> Any:
        """The model's inputs for one conversation that holds more than text."""
        model_type, longest_side = self._config.model_type, self._settings.image_size
        given: dict[str, Any] = {}
        if pictures := [part for part in media if isinstance(part, Picture)]:
            images, arguments = sized(pictures, longest_side, model_type, self._processor)
            given |= {"images": [images], **arguments}
        if videos := [part for part in media if isinstance(part, Video)]:
            clips = [np.stack([np.asarray(one) for one in _images(video.frames, longest_side)]) for video in videos]
            given |= {"videos": clips, "video_metadata": list(map(_timing, videos)), "do_sample_frames": False}
        if sounds := [part.samples() for part in media if isinstance(part, Audio)]:
            given |= {"audio": sounds, "sampling_rate": SAMPLE_RATE}
        special = self.chat.needs_special_tokens(text)
        processed = self._processor(text=[text], add_special_tokens=special, return_tensors="pt", **given)
        processed.pop("labels", None)  # PaliGemma's processor adds them, and its model would then compute a loss.
        if model_type in SMOL_VLMS:
            processed.pop("pixel_attention_mask", None)  # No tile is padded, and it is nearly as large as the pixels.
        return processed

    def _as_taken(self, prompt: Prompt) -> Prompt:
        """With long sounds in pieces, and with frames in place of a video that the processor cannot lay out."""
        takes_video = self._config.model_type in VIDEO_MODELS and len(prompt.media) == 1

        def pieces(part: Part) -> Iterator[Part]:
            if isinstance(part, Video) and not (takes_video and len(part.frames) > 1):
                yield from part.frames
            elif isinstance(part, Audio):
                yield from map(Audio.of, np.array_split(part.samples(), math.ceil(part.seconds / _LONGEST_SOUND) or 1))
            else:
                yield part

        messages = [replace(one, parts=tuple(p for part in one.parts for p in pieces(part))) for one in prompt.messages]
        return replace(prompt, messages=tuple(messages))

    def _tokens(self, text: str) -> Tokens:
        return tuple(self.tokenizer.encode(text, add_special_tokens=self.chat.needs_special_tokens(text)))

    def _with_media(self, texts: list[str], media: Sequence[Media], first: Mapping[str, Any]) -> list[Tokens]:
        """The texts differ only after the pictures, so the later ones swap their ending into the first's tokens."""
        expanded, unexpanded = tuple(first["input_ids"][0].tolist()), self._tokens(texts[0])
        sequences = [expanded]
        for text in texts[1:]:
            tokens = self._tokens(text)
            # One shared token is checked too, in case the picture's own tokens merge with what follows them.
            fork = max(shared_length(tokens, unexpanded) - 1, 0)
            ending = unexpanded[fork:]
            if expanded[-len(ending) :] == ending:
                sequences.append(expanded[: -len(ending)] + tokens[fork:])
            else:
                sequences.append(tuple(self.process(text, media)["input_ids"][0].tolist()))
        return sequences

    def _ending(self, prompt: Prompt, continuation: int, text: str, tokens: Tokens) -> tuple[Options | None, int]:
        """The options, if there are any, and how many tokens may follow the prompt."""
        asked = prompt.continuations[continuation]
        separate = self._config.is_encoder_decoder
        options = self._options(asked.options, "" if separate else text[-_LEAD_IN:]) if asked.options else None
        needed = max(map(len, options.branches)) + 1 if options else 1
        if len(tokens) + (0 if separate else needed) > self._context:
            remedy = "Lower --image-size" if prompt.pictures or prompt.videos else "Shorten the stories"
            raise TooLongError(
                f"the prompt leaves no room for an answer in the model's context of {self._context:,} tokens. "
                f"{remedy}, or use a model with a longer context."
            )
        wanted = max(asked.max_tokens, _WHOLE_REPLY_TOKENS) if asked.whole else asked.max_tokens
        return options, needed if options else self._limit(tokens, wanted)

    def _limit(self, tokens: Tokens, wanted: int) -> int:
        room = self._context if self._config.is_encoder_decoder else self._context - len(tokens)
        return min(self._settings.max_tokens or wanted, room)

    def _spell(self, texts: tuple[str, ...], lead_in: str) -> Options:
        """Options are tokenised in place, because SentencePiece puts a space before a text that stands alone."""
        before = self.tokenizer.encode(lead_in, add_special_tokens=False)

        def tokenise(text: str) -> Tokens:
            tokens = self.tokenizer.encode(lead_in + text, add_special_tokens=False)
            if tokens[: len(before)] == before:
                return tuple(tokens[len(before) :])
            return tuple(self.tokenizer.encode(text, add_special_tokens=False))

        return Options.spelt(texts, tokenise)

    def _seed(self, prompt: Prompt, text: str) -> int:
        media = [part.hash for part in prompt.media]
        return int(digest([self._settings.sampling_seed, text, media, prompt.repeat, prompt.attempt])[:15], 16)


def sized(
    pictures: Sequence[Picture], longest_side: int | None, model_type: str, processor: Any
) -> tuple[list[Image.Image], dict[str, Any]]:
    """The images to give the processor, and the arguments that keep it from enlarging them."""
    images = _images(pictures, longest_side)
    if model_type in SMOL_VLMS:
        # Left alone, it stretches every picture to its largest size: 17 tiles for a comic that fills 5.
        largest = processor.image_processor.size["longest_edge"]
        return [_scaled(image, min(max(image.size), largest)) for image in images], {"do_resize": False}
    if model_type in QWEN2_VLMS:
        return [_within_qwen_budget(image, processor.image_processor) for image in images], {"do_resize": False}
    return images, {}


def _images(pictures: Sequence[Picture], longest_side: int | None) -> list[Image.Image]:
    images = [picture.image() for picture in pictures]
    return [_scaled(image, longest_side) for image in images] if longest_side else images


def _timing(video: Video) -> VideoMetadata:
    numbers = [round(time * _TICKS) for time in video.times]
    return VideoMetadata(round(video.seconds * _TICKS), _TICKS, duration=video.seconds, frames_indices=numbers)


def _scaled(image: Image.Image, longest_side: int) -> Image.Image:
    scale = longest_side / max(image.size)
    size = (max(round(image.width * scale), 1), max(round(image.height * scale), 1))
    return image.resize(size, Image.Resampling.LANCZOS)


def _within_qwen_budget(image: Image.Image, image_processor: Any) -> Image.Image:
    require_extra("local", "qwen_vl_utils")
    from qwen_vl_utils import fetch_image

    # Despite their names, these two are the checkpoint's bounds on the number of pixels.
    least, most = image_processor.size["shortest_edge"], image_processor.size["longest_edge"]
    element = {"image": image, "min_pixels": least, "max_pixels": most}
    return fetch_image(element, image_patch_size=image_processor.patch_size)
