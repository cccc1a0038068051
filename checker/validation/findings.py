"""What validation finds, as plain data that worker processes can hand back."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Literal, TypeAlias

Severity: TypeAlias = Literal["skipped", "warning", "failure", "unusable", "fault"]
_EXIT_STATUS = {"failure": 1, "unusable": 2, "fault": 3}
_OUTCOMES = ("passed", "failure", "unusable", "fault")
_MOST_NAMED = 5


@dataclass(frozen=True)
class Finding:
    """A `failure` is an exercise that is wrong, `unusable` one that cannot be read, and a `fault` is ours."""

    severity: Severity
    message: str
    line: int | None = None

    @property
    def exit_status(self) -> int:
        return _EXIT_STATUS.get(self.severity, 0)

    @property
    def label(self) -> str:
        if self.severity == "fault":
            return "a fault in clusterdrill, not in this file"
        return "error" if self.exit_status else self.severity

    def located(self, file: str) -> str:
        place = f"{file}:{self.line}" if self.line else file
        return f"{place}: {self.label}: {self.message}"


@dataclass(frozen=True)
class Check:
    name: str
    findings: Sequence[Finding] = ()
    ran: bool = True  # false where all of it was skipped


@dataclass(frozen=True)
class Result:
    """One file, and each check that it was put to."""

    file: str
    checks: Sequence[Check]

    @property
    def findings(self) -> list[Finding]:
        return [finding for check in self.checks for finding in check.findings]

    @property
    def exit_status(self) -> int:
        return max((finding.exit_status for finding in self.findings), default=0)

    def to_dict(self) -> dict[str, Any]:
        return {
            "file": self.file,
            "status": _OUTCOMES[self.exit_status],
            "checks": [check.name for check in self.checks if check.ran],
            "findings": [
                {
                    "check": check.name,
                    "severity": found.severity,
                    "line": found.line,
                    "message": found.message,
                }
                for check in self.checks
                for found in check.findings
            ],
        }


class NotCheckedError(Exception):
    """A whole check cannot be made. The message says why."""


def some_of(names: Iterable[str]) -> str:
    """The first few names, and a count of the rest."""
    listed = list(dict.fromkeys(names))
    rest = len(listed) - _MOST_NAMED
    return ", ".join(listed[:_MOST_NAMED]) + (f" and {rest} more" if rest > 0 else "")
