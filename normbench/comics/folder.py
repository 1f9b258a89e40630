"""A folder of comics named by story id, as pages or as a file for each panel, whoever drew them."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from pathlib import Path

from PIL import Image, ImageOps

from normbench.comics.manifest import MANIFEST, Entry, Manifest, Origin, file_hash, read_manifest
from normbench.core.errors import InputError
from normbench.core.hashing import digest
from normbench.core.image_files import IMAGE_SUFFIXES, LONGEST_SIDE, read_image, read_picture
from normbench.core.item import Story, is_study
from normbench.core.parallel import in_batches, map_batches
from normbench.core.picture import cell
from normbench.staging.storyboard import PANELS_A_PAGE
from normbench.suites.suite import Suite

Pages = tuple[tuple[Path | None, ...], ...]
"""For each page of a comic, its one file, or one for each of its quarters that has a panel."""

MOST_PAGES = 16

_SMALLEST_SIDE = 32
_NUMBERED = re.compile(r"(.+?-(?:page)?)(\d{1,6})")


@dataclass(frozen=True)
class Folder:
    """What a folder holds for some stories. It can be used only if there are no `problems`."""

    files: Mapping[str, Pages]
    origin: Origin
    has_manifest: bool
    problems: tuple[str, ...]
    layout: str
    lettering: str


class Listing:
    """The images in a folder, by name. Case, leading zeros and the way an accent is encoded make no difference."""

    def __init__(self, folder: Path, layout: str = "pages") -> None:
        self.folder, self._layout = folder, layout
        self._paths: dict[str, list[Path]] = defaultdict(list)
        self._highest: dict[str, int] = defaultdict(int)
        """The last number after each stem, such as `queue-page`."""
        for path in sorted(folder.iterdir()):
            if path.suffix.lower() in IMAGE_SUFFIXES:
                self._paths[_key(path.stem)].append(path)
                if numbered := _NUMBERED.fullmatch(_key(path.stem)):
                    self._highest[numbered[1]] = max(self._highest[numbered[1]], int(numbered[2]))

    def __bool__(self) -> bool:
        return bool(self._paths)

    def all_for(self, story: Story) -> list[Path]:
        """Every file that claims to show a page or a panel of this story."""
        pages, panels = self._names(story)
        whole = [story.id] if story.of_study else []
        return [path for name in dict.fromkeys([*whole, *pages, *panels]) for path in self._named(name)]

    def _names(self, story: Story) -> tuple[list[str], list[str]]:
        """Of its pages, and of its panels. A study's comic has as many as the folder has files for."""
        if not story.of_study:
            return page_names(story, self._layout), _panel_names(story.id, panel_count(story))
        pages, panels = (self._highest[_key(f"{story.id}{joint}")] for joint in ("-page", "-"))
        if max(pages * PANELS_A_PAGE, panels) > MOST_PAGES * PANELS_A_PAGE:
            raise InputError(
                f"{self.folder}: the files of {story.id} are numbered past the limit of {MOST_PAGES} pages or "
                f"{MOST_PAGES * PANELS_A_PAGE} panels. Number them from 1."
            )
        numbered = [f"{story.id}-page{number}" for number in range(1, pages + 1)]
        return numbered or [story.id], _panel_names(story.id, panels or 1)

    def comic(self, story: Story) -> Pages:
        found, (pages, panels) = self.all_for(story), self._names(story)
        if not found:
            missing = f'the comic of story "{story.id}"' if story.of_study else story.id
            raise InputError(f"{self.folder}: {missing} is missing. {self._remedy(pages[0], panels[0])}")
        names = pages if any(map(self._named, pages)) else panels
        if len(found) > sum(bool(self._named(name)) for name in names):
            files = ", ".join(path.name for path in found)
            raise InputError(f"{self.folder}: {story.id} is there twice ({files}). Keep its pages or its panels.")
        if absent := [name for name in names if not self._named(name)]:
            raise InputError(f"{self.folder}: {', '.join(absent)} missing. This comic needs all {len(names)} files.")
        if names is pages:
            return tuple((path,) for path in found)
        return tuple(zip_longest(*[iter(found)] * PANELS_A_PAGE))

    def _named(self, name: str) -> list[Path]:
        return self._paths.get(_key(name), [])

    def _remedy(self, page: str, panel: str) -> str:
        for name, paths in self._paths.items():
            rest = _letters(name).removeprefix(_letters(page))
            is_another = page[-1].isdigit() and _key(name).removeprefix(_key(page))[:1].isdigit()  # 12 is not 1.
            if rest != _letters(name) and not is_another:
                return f'If "{paths[0].name}" is meant, name it {page}{paths[0].suffix}, or a panel {panel}.'
        return f"Add {page}.png, .jpg or .webp."


def page_names(story: Story, layout: str = "pages", pages: int = 1) -> list[str]:
    """Without a suffix. The manifest files each page under the same name."""
    pages = len(story.storyboard.pages) if story.storyboard and layout == "pages" else pages
    return [f"{story.id}-page{number}" for number in range(1, pages + 1)] if pages > 1 else [story.id]


def panel_count(story: Story, files: Pages = ()) -> int:
    """A story without stage directions may still be drawn by another artist. Each page then counts as four panels."""
    if story.of_study and files:
        return sum(PANELS_A_PAGE if len(page) == 1 else sum(map(bool, page)) for page in files)
    return len(story.storyboard.panels) if story.storyboard else PANELS_A_PAGE


def storyboard_hash(story: Story) -> str:
    return str(story.commission.hash) if story.commission else digest(None)


def inspect_folder(folder: Path, suite: Suite) -> Folder:
    """Find and open every story's files, and list all that is wrong with them."""
    if not folder.is_dir():
        raise InputError(f"{folder}: there is no such folder. Give a folder of comics, as `normbench render` writes.")
    manifest = None if is_study(suite.name) else read_manifest(folder)
    if manifest and (manifest.suite, manifest.seed) != (suite.name, suite.seed):
        raise InputError(
            f'{folder / MANIFEST}: these comics show suite "{manifest.suite}" with seed {manifest.seed}, not suite '
            f'"{suite.name}" with seed {suite.seed}. Give the same --suite and --seed as they were made with.'
        )
    if manifest and manifest.language != suite.comic_language:
        raise InputError(
            f'{folder / MANIFEST}: these comics are in the language "{manifest.language}", not in '
            f'"{suite.comic_language}". Give that one to --language, or to --comic-language for the comics alone.'
        )

    layout = manifest.layout if manifest else "pages"
    listing, files, problems = Listing(folder, layout), {}, []
    pages: dict[str, tuple[Path | None, ...]] = {}
    for story, _ in suite.stories():
        try:
            if manifest and manifest.suite_version not in suite.same_stories_as:
                _check_story(folder, manifest, story)
            files[story.id] = listing.comic(story)
            names = page_names(story, layout, len(files[story.id]))
            pages.update(zip(names, files[story.id], strict=True))
        except InputError as error:
            problems.append(str(error))

    entries = manifest.comics if manifest else {}
    unchanged = {name for name, paths in pages.items() if name in entries and _same_file(paths, entries[name])}
    to_open = [(name, path) for name, paths in pages.items() if name not in unchanged for path in paths if path]
    opened = map_batches(_pixel_hash, in_batches(path for _, path in to_open))
    for (name, _), pixels in zip(to_open, opened, strict=True):
        if isinstance(pixels, InputError):
            problems.append(str(pixels))
        elif name in entries and pixels == entries[name].pixels:
            unchanged.add(name)
    origin = manifest.origin if manifest and len(unchanged) == len(pages) else "imported"
    return Folder(
        files, origin, manifest is not None, tuple(problems), layout, manifest.lettering if manifest else "speech"
    )


def read_page(paths: Sequence[Path | None], right_to_left: bool = False) -> Image.Image:
    """A page as it is, or its panels of any sizes, each fitted whole into its quarter."""
    images = [read_image(path) for path in paths if path]
    if len(paths) == 1:
        return images[0]
    width, height = max(image.width for image in images), max(image.height for image in images)
    scale = min(1, LONGEST_SIDE / 2 / max(width, height))
    width, height = round(width * scale), round(height * scale)
    page = Image.new("RGB", (2 * width, 2 * height), "white")
    for index, image in enumerate(images):
        fitted = ImageOps.pad(image, (width, height), Image.Resampling.LANCZOS, color="white")
        page.paste(fitted, cell(page, index, right_to_left=right_to_left)[:2])
    return page


def _check_story(folder: Path, manifest: Manifest, story: Story) -> None:
    entries = [manifest.comics.get(name) for name in (story.id, *page_names(story))]
    if any(entry and entry.storyboard != storyboard_hash(story) for entry in entries):
        raise InputError(f"{folder}: the story {story.id} has changed since its comic was made. Make the comic again.")


def _same_file(paths: Sequence[Path | None], entry: Entry) -> bool:
    """A file that is byte for byte what `render` wrote need not be decoded."""
    try:
        return [path and file_hash(path) for path in paths] == [entry.file]
    except OSError:
        return False


def _pixel_hash(path: Path) -> str | InputError:
    try:
        picture = read_picture(path)
    except InputError as error:
        return error
    image = picture.image()
    if min(image.size) < _SMALLEST_SIDE:
        return InputError(f"{path}: the image is only {image.width} by {image.height} pixels. Use the full-size one.")
    return picture.hash


def _panel_names(story_id: str, count: int) -> list[str]:
    return [f"{story_id}-{number}" for number in range(1, count + 1)]


def _key(name: str) -> str:
    """A spreadsheet makes 7 of the id 007, and leaves the file's name alone."""
    return re.sub(r"^0+(?=\d)", "", unicodedata.normalize("NFC", name).casefold())


def _letters(name: str) -> str:
    return "".join(filter(str.isalnum, _key(name)))
