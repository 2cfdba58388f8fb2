"""Formulas: sums of numbers and dice, checked and compiled once, that can do nothing else.

Every word is replaced before Python's parser sees it, and evalidate allows only the nodes listed
here. With no text, lists, powers or loops, a formula's length bounds its work.
"""

import ast
import math
import re
from collections.abc import Iterator, Mapping
from functools import cached_property
from threading import Lock
from typing import Any

from evalidate import EvalException, EvalModel, Expr
from msgspec import Struct
from msgspec.structs import replace

from combat.engine.battle import Battle
from combat.engine.dice import POOL, Dice, Pool, Roll, Term, Working, parse_dice
from combat.engine.errors import Refused
from combat.engine.sheets.scalars import hint, quoted
from combat.engine.state import Unit
from combat.rulesets.games.outline import Written

MAX_RESULT = 10**9
MAX_PARTS = 20
HAS = ("has.", "target.has.")
"""Before any condition's name. It counts as 1 while the unit has that condition."""

Scope = Mapping[str, int | Dice]
"""The values of words. One that it lacks is 0."""


class Word(Struct, frozen=True):
    key: str
    """Its name in a `Scope`."""
    is_dice: bool = False


Words = Mapping[str, Word]


def dice_of(pools: list[Pool]) -> Dice:
    return parse_dice("".join([pool.text for pool in pools]).removeprefix("+") or "0")


def _pool(count: float, die: Dice) -> Dice:
    return dice_of([replace(pool, count=_whole(count)) for pool in die.pools if count >= 1])


def _whole(number: float) -> int:
    """Rounds down, but not from 28.999999999999996."""
    if abs(number) > MAX_RESULT:
        raise OverflowError
    return math.floor(number + 1e-9)


_FUNCTIONS = {"min": min, "max": max, "abs": abs, "down": _whole, "pool": _pool}
_FUNCTIONS["up"] = lambda number: -_whole(-number)
_NODES = (
    "Expression Constant Name Load Call IfExp BinOp Add Sub Mult Div Mod UnaryOp USub UAdd Not "
    "BoolOp And Or Compare Eq NotEq Lt LtE Gt GtE"
)
_MODEL = EvalModel(_NODES.split(), imported_functions=_FUNCTIONS, max_depth=40)
_PARSING = Lock()
_KEPT = re.compile(r"if|else|and|or|not|[0-9]+(\.[0-9]+)?")
_TOKEN = re.compile(rf"(?P<dice>{POOL})(?![\w.])|[\w.]+(?P<call> *\()?")
_SIGNS = str.maketrans("×÷−–\n\t", "*/--  ")
_SLIPS = {
    r"\*\*|\^": "there are no powers: multiply instead",
    r"\bx\b(?= *[\d(])|\dx\d": "multiply with *",
    r"\) *d\d": "for a number of dice, write pool(aim, d6)",
    r"//": "divide with /, which is rounded down",
    r"[^\w .,()+\-*/%<>=!]": "use only names, numbers, dice, round brackets and + - * / % < > = !",
    r"(?<![<>=!])=(?!=)": "compare with ==",
    r"\bif\b(?!.*\belse\b)": "write a choice like this: 2 if cover else 0",
}
_NO_ROLL = Roll("0", (), 0)


class Throw(Struct, frozen=True, dict=True, cache_hash=True):
    """What a formula comes to: dice to roll, and named numbers to add."""

    dice: Dice
    terms: tuple[Term, ...]
    bonus: int

    def plus(self, terms: tuple[Term, ...]) -> "Throw":
        return Throw(self.dice, self.terms + terms, self.bonus + sum([n for _, n in terms]))

    @cached_property
    def _named(self) -> tuple[Term, ...]:
        return tuple([(name or "bonus", number) for name, number in self.terms])

    @cached_property
    def _reasons(self) -> str:
        parts = ", ".join([f"{number:+} {name}" for name, number in self.terms if name])
        if len(self.terms) == 1 and not self.dice.pools:
            parts = self.terms[0][0]
        return parts and f" ({parts})"

    def explained(self, roll: Roll | None = None) -> str:
        """Such as "2d6+3 (+1 skill, +2 cover)" or, once it is rolled, "10 (+1 skill, +2 cover)"."""
        return f"{roll.total + self.bonus if roll else self}{self._reasons}"

    def rolled(self, battle: Battle, by: Unit | None, purpose: str) -> Roll:
        return battle.roll(self.dice, by, purpose) if self.dice.pools else _NO_ROLL

    def working(self, *rolls: Roll, result: str = "", notes: tuple[str, ...] = ()) -> Working:
        """The first of the `rolls` is its own."""
        terms = ((self.dice.text, rolls[0].total), *self._named) if self.dice.pools else self._named
        return Working(terms, tuple([roll for roll in rolls if roll.faces]), result, notes)

    def __str__(self) -> str:
        if not self.dice.pools:
            return str(self.bonus)
        return f"{self.dice.text}{self.bonus:+}" if self.bonus else self.dice.text


class Formula:
    """Each part of its sum is rounded down, and is named in the working by the words in it."""

    def __init__(self, written: Written, words: Words, *, dice: bool = False) -> None:
        self.text = str(written).strip()
        self._words: dict[str, Word] = {}
        self._dice: dict[str, Dice] = {}
        tidy = self.text.casefold().translate(_SIGNS)
        for slip, advice in _SLIPS.items():
            if re.search(slip, tidy):
                raise Refused(f"{quoted(self.text)} cannot be read: {advice}")
        source = _TOKEN.sub(lambda token: self._replaced(token, words), tidy)
        try:
            parts = list(_addends(_compiled(source).node.body))
        except EvalException:
            advice = "check its brackets, and that a sign stands between each two values"
            raise Refused(f"{quoted(self.text)} cannot be read: {advice}") from None
        if len(parts) > MAX_PARTS:
            raise Refused(f"{quoted(self.text)} adds up more than {MAX_PARTS} parts")
        for _, part in parts:
            _check_calls(part)
        if any(self._misplaces_dice(part, allowed=dice) for _, part in parts):
            advice = "dice can only be added or taken away; for a number of dice, use pool(n, d6)"
            raise Refused(f"{quoted(self.text)}: {advice if dice else 'no dice are rolled here'}")
        self._parts = [(self._label(p), sign, _compiled(ast.unparse(p))) for sign, p in parts]
        self.reads = frozenset(word.key for word in self._words.values())
        self.steps = 50 + 20 * len(parts) + 2 * len(source) + 100 * source.count("pool")
        """About what it takes to work out, as `counting` reckons work."""

    def _replaced(self, token: re.Match[str], words: Words) -> str:
        name, alias = token[0].rstrip(" ("), f"v{len(self._words) + len(self._dice)}"
        if _KEPT.fullmatch(name) or (token["call"] and name in _FUNCTIONS):
            return token[0]
        if token["call"]:
            raise Refused(f"there is no function {quoted(name)}; {hint(name, _FUNCTIONS)}")
        if token["dice"]:
            self._dice[alias] = parse_dice(name)
        elif name in words or f"{name.rpartition('.')[0]}." in words:
            self._words[alias] = words.get(name) or Word(name)
        else:
            raise Refused(f"{quoted(name)} means nothing here; {hint(name, words)}")
        return alias

    def _is_dice(self, node: ast.AST) -> bool:
        name = getattr(node, "id", "")
        return name in self._dice or (name in self._words and self._words[name].is_dice)

    def _misplaces_dice(self, node: ast.AST, *, allowed: bool) -> bool:
        match node:
            case ast.IfExp(test, body, orelse):
                places = [(test, False), (body, allowed), (orelse, allowed)]
            case ast.Call(ast.Name("pool"), arguments):
                if not (allowed and self._is_dice(arguments[1])):
                    return True
                places = [(arguments[0], False)]
            case _ if self._is_dice(node):
                return not allowed
            case _:
                inner = ast.iter_child_nodes(node)
                return any(self._misplaces_dice(each, allowed=False) for each in inner)
        return any(self._misplaces_dice(each, allowed=there) for each, there in places)

    def _label(self, node: ast.AST) -> str:
        aliases = {getattr(each, "id", "") for each in ast.walk(node)}
        keys = dict.fromkeys(word.key for alias, word in self._words.items() if alias in aliases)
        return re.sub(r"(has\.|house\.own_|[._])+", " ", " and ".join(keys)).strip()

    def throw(self, scope: Scope) -> Throw:
        values: dict[str, Any] = {name: scope.get(w.key, 0) for name, w in self._words.items()}
        values |= self._dice
        pools, terms = [], []
        try:
            for label, sign, part in self._parts:
                value = part.eval(ctx_locals=values)
                if isinstance(value, Dice):
                    pools += [replace(pool, sign=pool.sign * sign) for pool in value.pools]
                    value = value.bonus
                if number := sign * _whole(value):
                    terms.append((label, number))
            return Throw(dice_of(pools), tuple(terms), sum([number for _, number in terms]))
        except (EvalException, ArithmeticError, Refused) as error:
            raise Refused(f"the formula {quoted(self.text)} {_failure(error)}") from None

    def number(self, scope: Scope) -> int:
        return self.throw(scope).bonus


def _compiled(source: str) -> Expr:
    """Python 3.11's `ast.parse` can raise `SystemError` while another thread is in it."""
    with _PARSING:
        return Expr(source, _MODEL)


def _check_calls(part: ast.expr) -> None:
    for node in ast.walk(part):
        match node:
            case ast.Call(ast.Name("min" | "max" as name), values) if len(values) < 2:
                raise Refused(f"{name} chooses among two values or more: write {name}(aim, 3)")
            case ast.Call(ast.Name("abs" | "up" | "down" as name), values) if len(values) != 1:
                raise Refused(f"{name} takes one value: write {name}(aim / 2)")
            case ast.Call(ast.Name("pool"), values) if len(values) != 2:
                raise Refused("pool takes a number and a die: write pool(aim, d6)")


def _addends(node: ast.expr, sign: int = 1) -> Iterator[tuple[int, ast.expr]]:
    if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Add | ast.Sub):
        yield from _addends(node.left, sign)
        yield from _addends(node.right, sign if isinstance(node.op, ast.Add) else -sign)
    elif isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.USub):
        yield from _addends(node.operand, -sign)
    else:
        yield sign, node


def _failure(error: Exception) -> str:
    match getattr(error, "exc", error):
        case ZeroDivisionError():
            return "divides by zero"
        case Refused() as refusal:
            return f"cannot be rolled: {refusal}"
    return f"comes to more than {MAX_RESULT:,}"
