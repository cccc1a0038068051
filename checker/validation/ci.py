"""Results in the forms that CI services read: JUnit XML, and GitHub's annotations."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from checker.validation.findings import Check, Result

_IN_MESSAGE = str.maketrans({"%": "%25", "\r": "%0D", "\n": "%0A"})
_IN_PROPERTY = _IN_MESSAGE | str.maketrans({":": "%3A", ",": "%2C"})
_NOT_IN_XML = re.compile("[\ufffe\uffff]")
_COUNTS = {"tests": "testcase", "failures": "failure", "errors": "error", "skipped": "skipped"}


def github_lines(result: Result) -> Iterator[str]:
    """A workflow command for each error and warning."""
    for check in result.checks:
        for finding in check.findings:
            if finding.severity != "skipped":
                fields = {
                    "file": result.file,
                    "line": finding.line or 1,
                    "title": f"clusterdrill {check.name}",
                }
                listed = ",".join(
                    f"{key}={str(text).translate(_IN_PROPERTY)}" for key, text in fields.items()
                )
                level = "error" if finding.exit_status else "warning"
                yield f"::{level} {listed}::{finding.message.translate(_IN_MESSAGE)}"


def junit(results: Sequence[Result]) -> str:
    """A suite for each file, and a case for each check."""
    root = Element("testsuites", name="clusterdrill validate")
    for result in results:
        suite = SubElement(root, "testsuite", name=result.file)
        suite.extend([_case(result.file, check) for check in result.checks])
    for element in root, *root:
        for attribute, tag in _COUNTS.items():
            element.set(attribute, str(len(list(element.iter(tag)))))
    indent(root)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{_NOT_IN_XML.sub("", tostring(root, "unicode"))}\n'


def _case(file: str, check: Check) -> Element:
    case = Element("testcase", classname=file, name=check.name, file=file)
    bad = [finding for finding in check.findings if finding.exit_status]
    if bad:
        worst = max(bad, key=lambda finding: finding.exit_status)
        case.set("line", str(worst.line or 1))
        tag = "error" if worst.severity == "fault" else "failure"
        SubElement(case, tag, message=worst.message).text = "\n".join(one.located(file) for one in bad)
    elif not check.ran:
        SubElement(case, "skipped", message=check.findings[0].message)
    if notes := [finding.located(file) for finding in check.findings if not finding.exit_status]:
        SubElement(case, "system-out").text = "\n".join(notes)
    return case
