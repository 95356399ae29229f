"""Where a study lives: a database for Optuna, and numbered locks that die with their holder."""

import fcntl
import os
import re
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Protocol
from urllib.parse import unquote

import psycopg
from optuna.exceptions import StorageInternalError
from optuna.storages import RDBStorage
from psycopg.conninfo import conninfo_to_dict
from sqlalchemy.exc import DBAPIError

from tune.errors import TuneError, UsageError

SQLITE_PREFIX = "sqlite:///"


class Database(Protocol):
    def storage(self) -> RDBStorage: ...
    def try_lock(self, number: int) -> bool: ...
    def unlock(self, number: int) -> None: ...
    def close(self) -> None: ...


class Sqlite:
    """A lock is one byte of a file beside the database."""

    def __init__(self, file: Path) -> None:
        self._file = file
        self._locks = open(f"{file.resolve()}.lock", "ab")  # noqa: SIM115

    def storage(self) -> RDBStorage:
        # With a connection of our own making, the file's name need not be fit for a URL.
        return RDBStorage("sqlite:///study", {"creator": lambda: sqlite3.connect(self._file, 60)})

    def try_lock(self, number: int) -> bool:
        try:
            fcntl.lockf(self._locks, fcntl.LOCK_EX | fcntl.LOCK_NB, 1, number)
        except (BlockingIOError, PermissionError):
            return False
        return True

    def unlock(self, number: int) -> None:
        fcntl.lockf(self._locks, fcntl.LOCK_UN, 1, number)

    def close(self) -> None:
        self._locks.close()


class Postgres:
    """A lock is an advisory lock of a session that lasts as long as the worker."""

    def __init__(self, url: str) -> None:
        self._url = url
        self._locks = psycopg.connect(url, autocommit=True)
        # So the server ends the session two minutes after the worker's machine has vanished.
        self._locks.execute(
            "SET tcp_keepalives_idle = 60; SET tcp_keepalives_interval = 10;"
            "SET tcp_keepalives_count = 6"
        )

    def storage(self) -> RDBStorage:
        # Only the driver sees the URL, so no other library can log its password.
        return RDBStorage(
            "postgresql+psycopg://",
            {"creator": lambda: psycopg.connect(self._url), "pool_pre_ping": True},
        )

    def try_lock(self, number: int) -> bool:
        row = self._locks.execute("SELECT pg_try_advisory_lock(%s)", [number]).fetchone()
        return row == (True,)

    def unlock(self, number: int) -> None:
        self._locks.execute("SELECT pg_advisory_unlock(%s)", [number])

    def close(self) -> None:
        self._locks.close()


def name_of_postgres(url: str) -> str:
    """Refuses any URL in which the driver might take the password for something that it quotes."""
    refusal = UsageError(
        "--storage takes sqlite:///FILE or postgresql://USER:PASSWORD@HOST:PORT/DATABASE, "
        "with any @, / or % in a password written as %40, %2F or %25"
    )
    if not re.fullmatch(r"postgres(ql)?://([^@/]*@)?[^@]*", url):
        raise refusal
    try:
        parts = conninfo_to_dict(url)
    except psycopg.Error:
        raise refusal from None
    if not re.fullmatch(r"[\d,]*", str(parts.get("port", ""))):
        raise refusal
    return f"postgresql://{parts.get('host', '')}/{parts.get('dbname', '')}"


def passwords_of(url: str) -> set[str]:
    """Returns the password from the URL, both as written and decoded, and from the environment."""
    written = re.findall(r"://[^:/@]*:([^@]*)@", url) + re.findall(r"password=([^&]*)", url)
    return {*written, *map(unquote, written), os.environ.get("PGPASSWORD", "")} - {""}


def is_yet_to_be_made(url: str) -> bool:
    """Whether opening the database would make a file."""
    return url.startswith(SQLITE_PREFIX) and not Path(url.removeprefix(SQLITE_PREFIX)).exists()


@contextmanager
def open_database(url: str) -> Iterator[tuple[str, Database]]:
    """Gives a name that is safe to print, and turns the database's errors into ours."""
    is_sqlite = url.startswith(SQLITE_PREFIX) and url != SQLITE_PREFIX
    name = url.removeprefix(SQLITE_PREFIX) if is_sqlite else name_of_postgres(url)
    try:
        with closing(Sqlite(Path(name)) if is_sqlite else Postgres(url)) as database:
            yield name, database
    except (psycopg.Error, DBAPIError, StorageInternalError) as error:
        cause: BaseException = error
        while cause.__cause__:
            cause = cause.__cause__
        reason = " ".join(str(cause).split())
        raise TuneError(f"cannot use the study in {name}: {reason}") from None
