"""The program's one way out: a line on standard error, and an exit code."""

import re
import sys

from tune.errors import TuneError
from tune.options import parse_options


def complain(message: str) -> None:
    # A mistyped flag can send the database's URL into any message.
    message = re.sub(r"(://[^:/\s]*:).*@", r"\1***@", message)
    message = re.sub(r"(password=)[^&\s]*", r"\1***", message)
    print(f"tune: {message}", file=sys.stderr)


def main(arguments: list[str]) -> int:
    try:
        options = parse_options(arguments)
        # Imported late, so that --help needs nothing installed.
        from tune.run import run

        run(options)
        return 0
    except TuneError as error:
        complain(str(error))
        return error.exit_code
    except OSError as error:
        complain(str(error))
        return 1
    except KeyboardInterrupt:
        complain("interrupted; finished trials are kept, and the same command goes on from them")
        return 1
