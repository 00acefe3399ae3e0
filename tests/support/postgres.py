"""A real PostgreSQL, in a folder of its own."""

import os
import shutil
import subprocess
import tempfile
import uuid
from contextlib import contextmanager
from pathlib import Path

from tests.support.client import eventually
from tests.support.programs import needs
from tests.support.server import free_port


class Postgres:
    def __init__(self):
        versions = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
        self._programs = needs("initdb", "postgresql", *versions).resolve().parent
        self._folder = Path(tempfile.mkdtemp(prefix="whist-postgres-"))
        # PostgreSQL refuses to run as root.
        self._user = "postgres" if os.geteuid() == 0 else None
        if self._user:
            shutil.chown(self._folder, self._user)
        self.port = free_port()
        self._settings = ""
        self._run("initdb", "-D", "data", "-U", "whist", "-A", "trust", "-E", "UTF8", "--no-sync")

    def _run(self, program, *arguments):
        command = [self._programs / program, *arguments]
        done = subprocess.run(
            command, cwd=self._folder, user=self._user, capture_output=True, text=True
        )
        assert done.returncode == 0, done.stderr
        return done.stdout

    def offer_tls(self):
        """From the next start. Returns the certificate, which is for 127.0.0.1 and self-signed."""
        request = "req -x509 -newkey rsa:2048 -nodes -keyout data/server.key -out data/server.crt"
        subject = "-subj /CN=127.0.0.1 -addext subjectAltName=IP:127.0.0.1"
        self._run(needs("openssl", "openssl"), *request.split(), *subject.split())
        self._settings = "-c ssl=on"
        return self._folder / "data" / "server.crt"

    @property
    def pid(self):
        return int((self._folder / "data" / "postmaster.pid").read_text().split()[0])

    def start(self):
        options = f"-p {self.port} -h 127.0.0.1 -k {self._folder} {self._settings}"
        # The tests crash the database but never the machine, so nothing need reach the disk.
        options += " -c fsync=off"
        self._run("pg_ctl", "-D", "data", "-o", options, "-l", "log", "-w", "start")

    def crash(self):
        self._run("pg_ctl", "-D", "data", "-m", "immediate", "-w", "stop")

    def new_database(self):
        name = f"whist_{uuid.uuid4().hex}"
        self.query(self._url("postgres"), f"CREATE DATABASE {name}")
        return self._url(name)

    def dump(self, url):
        return self._run("pg_dump", url)

    def query(self, url, sql):
        return self._run("psql", url, "-XAtc", sql).strip()

    @contextmanager
    def holding_up_writes(self, url, table):
        """Yields a function that says how many writers are waiting."""

        def locks(which):
            where = f"relation = '{table}'::regclass AND {which}"
            return int(self.query(url, f"SELECT count(*) FROM pg_locks WHERE {where}"))

        command = [self._programs / "psql", url, "-Xq"]
        with subprocess.Popen(command, stdin=subprocess.PIPE, text=True) as psql:
            print(f"BEGIN; LOCK {table} IN SHARE MODE;", file=psql.stdin, flush=True)
            eventually(lambda: locks("mode = 'ShareLock' AND granted"))
            yield lambda: locks("NOT granted")

    def _url(self, name):
        return f"postgresql://whist@127.0.0.1:{self.port}/{name}"

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *error):
        self.crash()
        shutil.rmtree(self._folder)
