"""A PostgreSQL server of the test's own, on loopback. EPICYCLE_POSTGRES names its program."""

import contextlib
import os
import shutil
import socket
import subprocess
import sys
import tempfile
from pathlib import Path


def program(name):
    return Path(os.environ["EPICYCLE_POSTGRES"]).resolve().with_name(name)


@contextlib.contextmanager
def postgres_server(user, password):
    """Gives its port."""
    # The server refuses to run as root.
    owner = "nobody" if os.geteuid() == 0 else None
    with tempfile.TemporaryDirectory(dir="/tmp") as folder:

        def run(name, *arguments):
            # On macOS the server does not start without a locale.
            command = ["env", "LC_ALL=C", program(name), "--pgdata=data", *arguments]
            subprocess.run(command, check=True, cwd=folder, user=owner, stdout=subprocess.DEVNULL)

        Path(folder, "password").write_text(password)
        if owner:
            shutil.chown(folder, owner)
            shutil.chown(Path(folder, "password"), owner)
        login = [f"--username={user}", "--pwfile=password", "--auth=scram-sha-256"]
        run("initdb", *login, "--no-locale", "--encoding=UTF8", "--no-sync")

        # Bound but not listening, it keeps the port from others and lets the server share it.
        with socket.socket() as reservation:
            reservation.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            reservation.bind(("127.0.0.1", 0))
            port = reservation.getsockname()[1]
            if sys.platform == "darwin":
                reservation.close()  # macOS would keep the port from the server too.
            settings = f"-h 127.0.0.1 -p {port} -k '' -F"
            run("pg_ctl", "start", "--timeout=300", "--log=log", "--options", settings)
            try:
                yield port
            finally:
                run("pg_ctl", "stop", "--mode=immediate")
