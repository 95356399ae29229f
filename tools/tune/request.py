"""What the user asks for, and how that squares with the terms of a study that has begun."""

import json
from collections.abc import Iterator
from typing import Any

from tune.config import Config
from tune.errors import UsageError
from tune.migration import migrated
from tune.opponents import profile_file
from tune.options import DEFAULT_BATTLES, DEFAULT_SERVER, Options
from tune.space import default_space, make_space
from tune.terms import FORMAT, StoredConfig, Terms, settings_of

BASE = "the base"


def edits(owner: str, stored: StoredConfig, config: Config) -> Iterator[str]:
    """How the user's file has changed. A default that has changed is no edit."""
    for key, now in config.settings.items():
        was = stored["settings"].get(key, config.defaults[key])
        if was != now and (key in config.chosen or key in stored["chosen"]):
            yield f"{key} of {owner} was {json.dumps(was)}, and is now {json.dumps(now)}"


def carried_on(stored: StoredConfig | None, config: Config) -> StoredConfig:
    """The stored values hold, and a key that has been added since gets today's value."""
    if stored is None:
        return StoredConfig(settings=config.settings, chosen=config.chosen)
    return StoredConfig(
        settings=config.settings | stored["settings"],
        # If the user has deleted a line that only repeated a default, its key follows no file any
        # more, so a later change of that default is no edit.
        chosen=[key for key in config.chosen if key in stored["chosen"]],
    )


class Request:
    """The command line and its config files, which are read once."""

    def __init__(self, options: Options) -> None:
        self._options = options
        self.base = Config(options.config)
        self._profiles = {
            bot: Config(file) for bot in options.against if (file := profile_file(bot))
        }
        space = make_space(options.param, self.base.settings)
        self._params = {key: str(extent) for key, extent in space.items()}

    def new_terms(self) -> Terms:
        options = self._options
        space = default_space(self.base.settings, options.game)
        return Terms(
            format=FORMAT,
            game=options.game,
            server=options.server or DEFAULT_SERVER,
            rounds=options.rounds,
            battles=options.battles or DEFAULT_BATTLES,
            against=options.against,
            profiles={bot: carried_on(None, config) for bot, config in self._profiles.items()},
            params=self._params or {key: str(extent) for key, extent in space.items()},
            base=carried_on(None, self.base),
        )

    def resumed_terms(self, name: str, document: dict[str, Any]) -> Terms:
        """The terms on which the study of that name goes on. Refuses a request for others."""
        terms = migrated(document)
        unknown = f"it has format {document['format']}, and this Epicycle reads 1 to {FORMAT}"
        reasons = list(self._differences(terms)) if terms else [unknown]
        if reasons or not terms:
            raise UsageError(
                f"cannot resume the study in {name}:\n"
                + "".join(f"  {reason}\n" for reason in reasons)
                + "Give what it was started with, or start another with a new --out or --storage."
            )
        terms = terms.copy()
        terms["base"] = carried_on(terms["base"], self.base)
        terms["profiles"] = {
            bot: carried_on(terms["profiles"].get(bot), config)
            for bot, config in self._profiles.items()
        }
        return terms

    def kept_defaults(self, terms: Terms) -> Iterator[str]:
        """A sentence for each config that goes on with values which are no longer the defaults."""
        configs = [(BASE, terms["base"], self.base)]
        configs += [(bot, terms["profiles"][bot], now) for bot, now in self._profiles.items()]
        for owner, stored, config in configs:
            kept = ", ".join(
                f"{key} {json.dumps(value)} (now {json.dumps(config.settings[key])})"
                for key, value in settings_of(stored).items()
                if value != config.settings[key]
            )
            if kept:
                yield f"The study keeps the defaults that {owner} began with: {kept}."

    def _differences(self, terms: Terms) -> Iterator[str]:
        options = self._options
        # More battles than the study's are no difference, since they go to the confirmation.
        battles = min(options.battles or terms["battles"], terms["battles"])
        flags = [
            ("--game", terms["game"], options.game),
            ("--server", terms["server"], options.server or terms["server"]),
            ("--rounds", terms["rounds"], options.rounds),
            ("--battles", terms["battles"], battles),
            ("--against", " ".join(terms["against"]), " ".join(options.against)),
        ]
        # What the command leaves to the defaults, be it the keys or a range, is the study's.
        params = (self._params or terms["params"]) | {
            key: extent for key, extent in terms["params"].items() if key in options.param
        }
        for key in terms["params"] | params:
            flags.append((f"--param {key}", terms["params"].get(key), params.get(key)))
        for flag, was, now in flags:
            if was != now:
                yield f"{flag} was {was or 'not given'}, and is now {now or 'not given'}"
        yield from edits(BASE, terms["base"], self.base)
        for bot, stored in terms["profiles"].items():
            if bot in self._profiles:
                yield from edits(bot, stored, self._profiles[bot])
