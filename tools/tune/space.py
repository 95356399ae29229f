"""What is searched: the settings that were asked for, with types and ranges from the schema."""

import difflib
import json
import math
from dataclasses import dataclass

from optuna.distributions import (
    BaseDistribution,
    CategoricalDistribution,
    FloatDistribution,
    IntDistribution,
)

from tune.config import Settings, Value
from tune.errors import UsageError
from tune.schema import Rule, can_matter, read_rules


@dataclass(frozen=True)
class Range:
    low: float
    high: float
    whole: bool

    @property
    def log(self) -> bool:
        return self.low > 0 and self.high >= 50 * self.low

    def distribution(self) -> BaseDistribution:
        if self.whole:
            return IntDistribution(int(self.low), int(self.high), log=self.log)
        return FloatDistribution(self.low, self.high, log=self.log)

    def nearest(self, value: Value) -> Value:
        number = min(max(float(value), self.low), self.high)
        return int(number) if number.is_integer() else number

    def tidy(self, value: Value) -> Value:
        """Rounded to the three or so digits that a person would write."""
        scale = float(value) if self.log else self.high - self.low
        return self.nearest(round(float(value), 2 - math.floor(math.log10(scale))))

    def __str__(self) -> str:
        return f"{self.low:.15g}:{self.high:.15g}"


@dataclass(frozen=True)
class Choice:
    values: tuple[Value, ...]

    def distribution(self) -> BaseDistribution:
        return CategoricalDistribution(self.values)

    def nearest(self, value: Value) -> Value:
        return value

    def tidy(self, value: Value) -> Value:
        return value

    def __str__(self) -> str:
        return "|".join(json.dumps(value) for value in self.values)


Space = dict[str, Range | Choice]


def full_extent(rule: Rule) -> Range | Choice:
    if rule["type"] == "boolean":
        return Choice((False, True))
    if "enum" in rule:
        return Choice(tuple(rule["enum"]))
    return Range(float(rule["minimum"]), float(rule["maximum"]), rule["type"] == "integer")


def around(value: float, full: Range) -> Range:
    """From half the value to twice it; about 0, a tenth of the full range."""
    reach = (full.high - full.low) / 10
    low, high = sorted((value / 2, value * 2) if value else (-reach, reach))
    if full.whole:
        low, high = float(math.floor(low)), float(math.ceil(high))
    return Range(max(low, full.low), min(high, full.high), full.whole)


def narrowed(key: str, bounds: str, full: Range | Choice) -> Range:
    if isinstance(full, Choice):
        raise UsageError(f"--param {key} takes no range: all of {full} are tried")
    try:
        low, high = map(float, bounds.split(":"))
    except ValueError:
        raise UsageError(f"--param {key}: '{bounds}' is not LOW:HIGH, such as {full}") from None
    if not (full.low <= low <= full.high and full.low <= high <= full.high):
        raise UsageError(f"--param {key}: {bounds} is not within the setting's range, {full}")
    if low >= high:
        raise UsageError(f"--param {key}: in {bounds}, LOW must be less than HIGH")
    if full.whole and not (low.is_integer() and high.is_integer()):
        raise UsageError(f"--param {key} takes whole numbers, not {bounds}")
    return Range(low, high, full.whole)


def default_space(base: Settings, game: str) -> Space:
    """The everyday numbers that can matter in that game."""
    rules = read_rules()
    return {
        key: around(float(value), full)
        for key, value in base.items()
        if isinstance(full := full_extent(rules[key]), Range)
        and not rules[key].get("x-advanced")
        and can_matter(rules[key], base, game)
    }


def read_space(extents: dict[str, str]) -> Space:
    """The space whose extents a study has stored as text."""
    rules = read_rules()
    space: Space = {}
    for key, text in extents.items():
        if isinstance(full := full_extent(rules[key]), Range):
            low, high = map(float, text.split(":"))
            space[key] = Range(low, high, full.whole)
        else:
            space[key] = Choice(tuple(map(json.loads, text.split("|"))))
    return space


def changes_in(params: Settings, space: Space, base: Settings) -> Settings:
    tidied = {key: space[key].tidy(params[key]) for key in space if params[key] != base[key]}
    return {key: value for key, value in tidied.items() if value != base[key]}


def make_space(params: list[str], base: Settings) -> Space:
    """`params` are the arguments of --param."""
    rules = read_rules()
    extents = {key: full_extent(rules[key]) for key in base}
    asked: Space = {}
    for param in params:
        key, has_bounds, bounds = param.partition("=")
        if key in asked:
            raise UsageError(f"--param {key} is given twice")
        if key in rules and key not in extents:
            raise UsageError(f"--param {key}: it has no part in a battle, so it cannot be tuned")
        if key not in extents:
            guesses = difflib.get_close_matches(key, extents, n=1, cutoff=0.8)
            hint = f'did you mean "{guesses[0]}"?' if guesses else "see docs/settings.md"
            raise UsageError(f'--param: unknown key "{key}"; {hint}')
        asked[key] = narrowed(key, bounds, extents[key]) if has_bounds else extents[key]
    return {key: asked[key] for key in extents if key in asked}
