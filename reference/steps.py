"""The step model. A solver runs once and records, for each step, its rule and that rule's inputs.

The record works like a spreadsheet: give one cell another value (a tie broken the other way, a rounded
or a wrong answer) and the cells after it can be worked again, with no help from the kind.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import islice
from typing import Any, ClassVar, Generic, TypeVar

from reference.document import Block
from reference.exact import CEILING, TooLargeError
from reference.forms import Form
from reference.maths import Math
from reference.mistakes import Slip
from reference.text import Message

T = TypeVar("T")


class Rule(Generic[T]):
    """One step on given inputs: a dataclass whose fields are those inputs. Values are hashable.

    The inputs may be a student's. Where they allow no result, raise an `ArithmeticError`.
    """

    value: T  # the result of `solve`, set when the rule is applied
    chooses: ClassVar[bool] = False
    shown: ClassVar[bool] = False  # a detail step that is in the working even when it is not asked
    exact_only: ClassVar[bool] = False  # never judged on rounded inputs

    @property
    def form(self) -> Form:
        raise NotImplementedError

    def solve(self) -> T:
        raise NotImplementedError

    def prompt(self) -> Message:
        """What is asked. It must not depend on earlier answers, which it would give away."""
        raise NotImplementedError

    def hint(self) -> Message:
        """Where to look, in words, with no number from the key."""
        raise NotImplementedError

    def formula(self) -> Math | None:
        """The general formula, with no numbers put in."""
        return None

    def working(self) -> Iterable[Block]:
        """What a teacher writes on the board."""
        raise NotImplementedError

    def slips(self) -> Iterable[Slip]:
        return ()

    def options(self) -> Iterator[T]:
        """Every legal value, the key's first. Lazy, since there may be very many."""
        yield self.value

    def matching(self, answer: Any) -> Iterator[T]:
        """The legal values that a discrete answer stands for. Override it where listing would explode."""
        return (option for option in self.options() if self.form.same(option, answer))

    def carry(self, answer: Any) -> T | None:
        """The value to go on with after a wrong answer, or None if that answer is impossible."""
        return answer if self.form.admits(answer) else None

    def rules_out(self, option: T, later: Sequence[tuple[Step[Any], Any]]) -> Iterable[Step[Any]]:
        """Which later discrete answers can never match after this option. It only speeds the search."""
        return ()

    @property
    def tied(self) -> bool:
        return self.chooses and len(list(islice(self.options(), 2))) > 1


class Choice(Rule[T]):
    """A rule that may leave a choice. It defines `options` in place of `solve`."""

    chooses = True

    def solve(self) -> T:
        return next(self.options())

    def options(self) -> Iterator[T]:
        raise NotImplementedError


@dataclass
class _Kept(Rule[T]):
    value: T

    def solve(self) -> T:
        return self.value


class Cell(Generic[T]):
    """A recorded value, and how to work it again. `value` and `rule` are the key's."""

    written = False  # whether a student writes it down, and so may round it

    def __init__(self, index: int, make: Callable[..., Rule[T]], inputs: tuple[Any, ...]) -> None:
        self.index, self._make, self._inputs = index, make, inputs
        self.needs: list[Cell[Any]] = []
        for item in inputs:
            if type(item) is list:
                self.needs += item
            elif isinstance(item, Cell):
                self.needs.append(item)
        self.rule = self.apply([cell.value for cell in self.needs])
        self.value: T = self.rule.value
        self.decides = self.rule.chooses  # whether a run must pick its value, where others compute it

    def apply(self, values: Iterable[Any]) -> Rule[T]:
        """The rule, on these values of `needs`."""
        supply = iter(values)
        rule = self._make(
            *[
                tuple(islice(supply, len(x)))
                if type(x) is list
                else next(supply)
                if isinstance(x, Cell)
                else x
                for x in self._inputs
            ]
        )
        rule.value = rule.solve()
        return rule


@dataclass(frozen=True)
class Stage:
    name: str
    title: Message


class Step(Cell[T]):
    """A cell that has a name, so that it can be asked."""

    written = True
    name: str
    stage: Stage | None
    quantity: str
    arguments: tuple[str, ...]
    form: Form
    detail: bool
    forced: bool
    symmetric: bool
    repeats: tuple[Step[T], Cell[bool]] | None = None
    """Where its whole stage is blank and the cell is true, it takes the answer to that earlier step."""

    @property
    def tie(self) -> bool:
        """Whether another answer is as right, by this step's choice or an unnamed one that it reads."""
        return self.rule.tied or any(cell.rule.tied for cell in self.needs if not isinstance(cell, Step))


class Work:
    """The record that a solver writes.

    An input to a rule is a cell, a `list` of cells (which the rule gets as a tuple), or a constant.
    """

    def __init__(self) -> None:
        self.cells: list[Cell[Any]] = []
        self.steps: dict[str, Step[Any]] = {}
        self.stage: Stage | None = None

    def begin(self, name: str, title: Message) -> None:
        self.stage = Stage(name, title)

    def end(self) -> None:
        self.stage = None

    def step(
        self,
        quantity: str,
        rule: Callable[..., Rule[T]],
        *inputs: Any,
        of: tuple[str, ...] = (),
        detail: bool = False,
        forced: bool = False,
        symmetric: bool = False,
    ) -> Step[T]:
        """Records `stage.quantity(of)`. A detail is not asked by default; a forced step has no marks."""
        step = Step(len(self.cells), rule, inputs)
        if type(value := step.value) in (int, Fraction) and _is_too_large(value):
            raise TooLargeError
        step.stage, step.quantity, step.arguments = self.stage, quantity, of
        step.detail, step.forced, step.symmetric = detail, forced, symmetric
        step.name = f"{self.stage.name}.{quantity}" if self.stage else quantity
        if of:
            step.name += f"({','.join(of)})"
        step.form = step.rule.form
        step.decides = step.decides or step.form.discrete
        self.cells.append(step)
        self.steps[step.name] = step
        return step

    def choose(self, rule: Callable[..., Rule[T]], *inputs: Any) -> Cell[T]:
        """Records a choice that is never asked. The marker tries each of its options."""
        cell = Cell(len(self.cells), rule, inputs)
        self.cells.append(cell)
        return cell

    def keep(self, function: Callable[..., T], *inputs: Any) -> Cell[T]:
        """Records a value that later steps need but nobody is asked for."""
        return self.choose(lambda *values: _Kept(function(*values)), *inputs)

    def jot(self, function: Callable[..., T], *inputs: Any) -> Cell[T]:
        """Like `keep`, for numbers that a student works out on the side and may round."""
        cell = self.keep(function, *inputs)
        cell.written = True
        return cell


def _is_too_large(x: Any) -> bool:
    return bool(abs(x.numerator) >= CEILING and abs(x) >= CEILING)


def link_repeats(earlier: Sequence[Step[Any]], later: Sequence[Step[Any]], settled: Cell[bool]) -> None:
    """Once a run has settled, a stage that is left blank repeats the one before."""
    for before, step in zip(earlier, later, strict=False):
        step.repeats = before, settled
