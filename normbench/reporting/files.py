"""A report as files: one page that needs no network and runs no script, and every figure and table."""

import base64
import hashlib
import os
from collections.abc import Mapping
from pathlib import Path

import jinja2

from normbench.core.errors import InputError
from normbench.core.files import user_path, write_whole
from normbench.core.parallel import in_batches, map_batches
from normbench.core.version import VERSION
from normbench.core.words import distinct, listed, slug
from normbench.reporting import figures, tables, wording
from normbench.reporting.figures import Plot, figure_bytes
from normbench.reporting.report import Report

PAGE = "report.html"
MANIFEST = ".normbench-report.sha256"
"""The files that reports wrote in a folder, each on a line as `sha256sum` gives it."""

_MARK = b"Made by normbench"
_PLOTS_A_BATCH = 8


def render_page(report: Report) -> bytes:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader("normbench.reporting"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters["base64"] = lambda content: base64.b64encode(content).decode("ascii")
    page = environment.get_template(PAGE).render(report=report, figures=figures, wording=wording, version=VERSION)
    return page.encode("utf-8", "replace")


def write_report(report: Report, workspace_folder: Path, out: Path | None = None) -> list[str]:
    """Write the page in the workspace, or all files in `out`. Returns lines that tell the user where."""
    if out:
        return write_files(report, user_path(out), page=True)
    folder = user_path(workspace_folder)
    if not os.access(folder, os.W_OK):
        return [f"{folder} is read-only, so {PAGE} was not written. Name another folder with -o."]
    write_whole(folder / PAGE, render_page(report))
    return [f"Report: {folder / PAGE}"]


def write_files(report: Report, folder: Path, *, page: bool = False) -> list[str]:
    """The same report always gives the same bytes."""
    if folder.exists() and not folder.is_dir():
        raise InputError(f"{folder}: this is a file. Name a folder with -o.")
    only_suite = report.suites[0] if len(report.suites) == 1 else None
    topics = [
        ("" if one is only_suite else f"{slug(one.name)}-", topic) for one in report.chapters for topic in one.topics
    ]
    plots = [(start + slug(plot.name), plot) for start, topic in topics for plot in topic.plots]
    tabled = [(start + slug(table.name), table) for start, topic in topics for table in topic.tables]

    contents = {PAGE: render_page(report)} if page else {}
    drawn = map_batches(_in_every_format, in_batches((plot for _, plot in plots), _PLOTS_A_BATCH))
    # Two names can have one slug, and no slug holds an underscore.
    for stem, files in zip(distinct([name for name, _ in plots], "{}_{}"), drawn, strict=True):
        contents |= {f"figures/{stem}.{ending}": content for ending, content in files.items()}
    for stem, (_, table) in zip(distinct([name for name, _ in tabled], "{}_{}"), tabled, strict=True):
        contents |= {f"tables/{stem}.{ending}": tables.table_bytes(table, ending, stem) for ending in tables.FORMATS}
    for start, topic in topics:
        for ending, text in {"txt": topic.prose, "tex": tables.latex_text(topic.prose)}.items() if topic.prose else ():
            contents[f"{start}{slug(topic.title)}.{ending}"] = f"{text}\n".encode("utf-8", "replace")
    kept = _replace_own_files(folder, contents)
    return [
        *([f"Report: {folder / PAGE}"] if page and PAGE not in kept else []),
        f"Figures: {len(plots)} as PDF, SVG and PNG in {folder / 'figures'}",
        f"Tables: {len(tabled)} as LaTeX, Markdown and CSV in {folder / 'tables'}",
        *(f"Main table: {folder / 'tables' / name}.tex" for name, table in tabled if table.name == "main"),
        *([f"Not replaced in {folder}, as they are yours or were edited: {listed(kept, 12)}"] if kept else []),
    ]


def _in_every_format(plot: Plot) -> dict[str, bytes]:
    return {ending: figure_bytes(plot, ending) for ending in figures.FORMATS}


def _replace_own_files(folder: Path, contents: Mapping[str, bytes]) -> list[str]:
    """Write these files, and remove what earlier reports wrote. Returns the names that a user's files already have."""

    def line(name: str, content: bytes) -> str:
        return f"{hashlib.sha256(content).hexdigest()}  {name}"

    def is_own(name: str) -> bool:
        """A page that normbench made is its own wherever it is, since a workspace holds one that no manifest lists."""
        content = present[name].read_bytes() if present[name].is_file() else b""
        return line(name, content) in ours or (name == PAGE and name in contents and _MARK in content)

    manifest = folder / MANIFEST
    earlier = manifest.read_text("utf-8", "replace").splitlines() if manifest.is_file() else []
    lines = {name: line(name, content) for name, content in contents.items()}
    ours, names = {*earlier, *lines.values()}, {*contents, *(one.partition("  ")[2] for one in earlier)}
    paths = (path for pattern in ("*", "figures/*", "tables/*") for path in folder.glob(pattern))
    present = {path.relative_to(folder).as_posix(): path for path in paths}
    users = {name for name in present.keys() & names if not is_own(name)}
    written = [name for name in contents if name not in users]
    # Until all is written, either version of a file is ours, so an interruption disowns none.
    write_whole(manifest, "\n".join(sorted(ours)).encode())
    for name in (present.keys() & names) - users - contents.keys():
        present[name].unlink()
    for name in written:
        write_whole(folder / name, contents[name])
    write_whole(manifest, "".join(f"{lines[name]}\n" for name in written).encode())
    return sorted(users & contents.keys())
