"""The two set-ups, as real processes."""

from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from http.client import HTTPConnection

import psutil

from .server import Server, Worker
from .services import HOST, PostgreSQL, Redis


@dataclass
class Site:
    webs: list[Server]
    worker: Worker | None = None
    postgresql: PostgreSQL | None = None
    redis: Redis | None = None

    @property
    def ports(self):
        return [int(web.port) for web in self.webs]

    @property
    def processes(self):
        return [*self.webs, *filter(None, [self.worker])]

    @property
    def set_up_link(self):
        return self.webs[0].set_up_link

    def sql(self, query, *parameters):
        return self.webs[0].sql(query, *parameters)

    def health(self):
        """What each web process's `/healthz` says, without doubles."""
        said = set()
        for port in self.ports:
            connection = HTTPConnection(HOST, port, timeout=30)
            connection.request("GET", "/healthz")
            response = connection.getresponse()
            text = response.read().decode()
            assert response.status == (200 if text == "ok\n" else 503)
            said.update(text.splitlines())
            connection.close()
        return said

    def resident_bytes(self):
        return sum(psutil.Process(process.process.pid).memory_info().rss for process in self.processes)

    def processor_seconds(self):
        return sum(sum(psutil.Process(process.process.pid).cpu_times()[:2]) for process in self.processes)


@contextmanager
def one_process(folder, **options):
    with Server(folder, **options) as server:
        yield Site([server])


@contextmanager
def many_processes(folder, *, durable=False, **options):
    """Two web processes and a worker start at once on an empty database, as on three machines."""
    with ExitStack() as running:
        postgresql, redis = running.enter_context(PostgreSQL(durable=durable)), running.enter_context(Redis())
        options |= {"ONTDEK_DATABASE_URL": postgresql.new_database(), "ONTDEK_REDIS_URL": redis.url}
        webs = [Server(folder / name, **options) for name in ("web1", "web2")]
        site = Site(webs, Worker(folder / "worker", **options), postgresql, redis)
        for process in site.processes:
            process.launch()
            running.push(process)
        for process in site.processes:
            process.wait_until_ready()
        yield site
