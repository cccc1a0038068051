"""Writes a run's files all together or not at all, and never over a file that is not ours.

The feedback folder keeps a list of what was written, with checksums. A later run replaces or removes
only the files that still match it.
"""

from __future__ import annotations

import os
import shutil
import signal
import threading
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from hashlib import sha256
from itertools import count
from pathlib import Path

from checker.errors import InputError

LEDGER = ".clusterdrill-feedback"
_GRADEBOOK = "../"  # before its name in the ledger, so that it is no feedback file's
REPORT_MARK = b'<meta name="generator" content="clusterdrill grade">'


@dataclass(frozen=True)
class Places:
    gradebook: Path
    feedback: Path
    report: Path

    @classmethod
    def beside(cls, gradebook: Path, feedback: Path | None, report: Path | None) -> Places:
        return cls(
            gradebook,
            feedback or gradebook.with_name(f"{gradebook.stem}-feedback"),
            report or gradebook.with_name(f"{gradebook.stem}-report.html"),
        )

    def check(self, inputs: Iterable[Path]) -> None:
        """Refuses places that clash with each other, with an input, or with someone else's file."""
        outputs = [self.gradebook, self.feedback, self.report]
        if len({path.resolve() for path in outputs}) < len(outputs):
            raise InputError("the gradebook, the feedback and the report each need a place of their own")
        for source in filter(Path.exists, inputs):
            for path in filter(Path.exists, outputs):
                if path.samefile(source):
                    raise InputError("this is an input, and is never overwritten. Choose another name", path)
            among_inputs = self.gradebook.exists() and source.resolve() in self.gradebook.resolve().parents
            if among_inputs and not _is_listed(self.gradebook, self.feedback):
                raise InputError(
                    "this lies among the inputs, and is left alone. Choose another name", self.gradebook
                )
        for path in self.gradebook, self.report:
            if path.exists() and not path.is_file():
                raise InputError("this is not a file, so it cannot be replaced", path)
        if self.feedback.exists() and not self.feedback.is_dir():
            raise InputError("this is not a folder. Name another with --feedback", self.feedback)
        if self.report.exists() and not _is_report(self.report):
            raise InputError("this is not an earlier report. Name another file with --report", self.report)

    def holds(self, path: Path) -> bool:
        """Whether something found among the submissions is really the output of a run."""
        if path.name in (self.gradebook.name, self.report.name):
            return path.resolve() in (self.gradebook.resolve(), self.report.resolve())
        if path.suffix == ".html":
            return path.is_file() and _is_report(path)
        return path.suffix != ".txt" and os.path.exists(path / LEDGER)  # noqa: PTH110 (it never raises)


class Drafts:
    """Files wait in hidden folders beside their places, on the same disk, until `publish` renames them."""

    def __init__(self, places: Places, names: Iterable[str], cleanup: ExitStack) -> None:
        self._places, self._cleanup = places, cleanup
        self._earlier = _unchanged(places.feedback)
        for name in names:
            if name not in self._earlier and os.path.lexists(path := places.feedback / name):
                cause = (
                    "this was edited, or is not our feedback. Move it, or name another folder with --feedback"
                )
                raise InputError(cause, path)
        self._checksums: dict[str, str] = {}
        self._folder = self._scratch(places.feedback)
        self._files = {
            path: self._scratch(path.resolve().parent) / "draft" for path in (places.report, places.gradebook)
        }

    def add_feedback(self, name: str, text: str) -> None:
        data = text.encode()
        (self._folder / name).write_bytes(data)
        self._checksums[name] = sha256(data).hexdigest()

    def spare_gradebook(self) -> Path | None:
        """Where a copy will be kept of a gradebook that is not as we left it, as after marking by hand."""
        path = self._places.gradebook
        ours = _ledger(self._places.feedback).get(_GRADEBOOK + path.name)
        if not (path.exists() and (data := path.read_bytes())) or sha256(data).hexdigest() == ours:
            return None
        spares = (path.with_stem(f"{path.stem}-before-{number}") for number in count(1))
        spare = next(name for name in spares if not os.path.lexists(name))
        self._files[spare] = self._scratch(spare.resolve().parent) / "draft"
        self._files[spare].write_bytes(data)
        return spare

    def publish(self, gradebook: bytes, report: str) -> None:
        places = self._places
        self._files[places.gradebook].write_bytes(gradebook)
        self._files[places.report].write_bytes(report.encode())
        listed = [
            *self._checksums.items(),
            (_GRADEBOOK + places.gradebook.name, sha256(gradebook).hexdigest()),
        ]
        (self._folder / LEDGER).write_bytes("".join(f"{mark} {name}\n" for name, mark in listed).encode())
        with _uninterrupted():
            for path, draft in reversed(self._files.items()):  # first: a spreadsheet may hold one open
                _replace(path.resolve(), draft)
            for name in self._earlier - self._checksums.keys():
                (places.feedback / name).unlink(missing_ok=True)
            for name in [*self._checksums, LEDGER]:
                (self._folder / name).replace(places.feedback / name)

    def _scratch(self, parent: Path) -> Path:
        for folder in reversed([folder for folder in (parent, *parent.parents) if not folder.exists()]):
            folder.mkdir(exist_ok=True)
            self._cleanup.callback(_remove_if_empty, folder)
        scratch = parent / f".{os.urandom(6).hex()}.part"
        self._cleanup.callback(shutil.rmtree, scratch, ignore_errors=True)
        scratch.mkdir()
        return scratch


def _ledger(folder: Path) -> dict[str, str]:
    """Each name that the last run wrote, with its checksum."""
    try:
        lines = (folder / LEDGER).read_text(encoding="utf-8", errors="replace").split("\n")
    except (FileNotFoundError, NotADirectoryError):
        return {}
    return {name: mark for mark, _space, name in (line.partition(" ") for line in lines)}


def _is_listed(gradebook: Path, feedback: Path) -> bool:
    return _GRADEBOOK + gradebook.name in _ledger(feedback)


def _unchanged(folder: Path) -> set[str]:
    ledger = _ledger(folder)
    files = (path for path in folder.iterdir() if path.name in ledger and path.is_file()) if ledger else ()
    return {path.name for path in files if sha256(path.read_bytes()).hexdigest() == ledger[path.name]}


def _is_report(path: Path) -> bool:
    with path.open("rb") as stream:
        start = stream.read(400)
    return not start or REPORT_MARK in start


def _replace(path: Path, draft: Path) -> None:
    try:
        if path.exists():
            shutil.copymode(path, draft)
        draft.replace(path)
    except OSError as error:
        raise InputError(f"this cannot be replaced: {error.strerror}. Is it open elsewhere?", path) from None


def _remove_if_empty(folder: Path) -> None:
    with suppress(OSError):
        folder.rmdir()


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """Ctrl-C is let pass for the moment that the renaming takes."""
    with ExitStack() as stack:
        if threading.current_thread() is threading.main_thread():
            for number in signal.SIGINT, signal.SIGTERM:
                stack.callback(signal.signal, number, signal.signal(number, signal.SIG_IGN))
        yield
