"""The files in `config/deploy/`. The proxy's is run by a real Caddy."""

import json
import re
import secrets
import socket
import ssl
import subprocess
from contextlib import closing
from http.client import HTTPConnection, HTTPSConnection
from urllib.parse import urlencode, urlsplit

import pytest
import yaml

from tests.support.server import CHECKOUT, Server, ontdek
from tests.support.services import HOST, Caddy, free_port, program

pytestmark = pytest.mark.slow

DEPLOY = CHECKOUT / "config/deploy"


class Visitor:
    def __init__(self, proxy, address=HOST):
        self.proxy, self.cookies = proxy, {}
        trust = ssl.create_default_context(cafile=proxy.authority)
        self.connection = HTTPSConnection("localhost", proxy.port, timeout=30)
        plain = socket.create_connection((HOST, proxy.port), 30, source_address=(address, 0))
        self.connection.sock = trust.wrap_socket(plain, server_hostname="localhost")

    def open(self, path, form=None, **headers):
        headers |= {
            "Accept-Language": "en",
            "Content-Type": "application/x-www-form-urlencoded",
            "Cookie": "; ".join(map("=".join, self.cookies.items())),
            "Origin": self.proxy.url,
            "X-CSRFToken": self.cookies.get("ontdek_csrf", ""),
        }
        self.connection.request("POST" if form else "GET", path, form and urlencode(form), headers)
        response = self.connection.getresponse()
        for cookie in response.headers.get_all("Set-Cookie", []):
            assert "; Secure" in cookie
            self.cookies.update([cookie.partition(";")[0].split("=", 1)])
        return response

    def ask(self, path, form=None, **headers):
        response = self.open(path, form, **headers)
        response.text = response.read().decode()
        return response


@pytest.fixture(scope="module")
def behind_the_proxy(tmp_path_factory):
    """Of its two web processes, one is down."""
    proxy, port = Caddy((DEPLOY / "Caddyfile").read_text()), free_port()
    proxy.variables["ONTDEK_UPSTREAMS"] = f"{HOST}:{free_port()} {HOST}:{port}"
    server = Server(tmp_path_factory.mktemp("site"), ONTDEK_URL=proxy.url)
    server.port = port
    with server, proxy:
        yield proxy, server


def test_a_teacher_signs_up_over_https_and_the_stream_comes_through_at_once(behind_the_proxy):
    proxy, server = behind_the_proxy
    teacher, link = Visitor(proxy), urlsplit(server.set_up_link).path
    assert "max-age" in teacher.ask(link).headers["Strict-Transport-Security"]
    teacher.ask(link, {"name": "Admin", "email": "admin@example.org", "password1": secrets.token_urlsafe()})
    teacher.ask("/classrooms/", {"name": "Class A"})
    quiz = teacher.ask("/classrooms/1/quizzes/new/", {"categories": 1, "length": 2, "language": "nl"})
    stream = teacher.open(quiz.headers["Location"] + "stream/", **{"Accept-Encoding": "gzip"})
    frame = next(line for line in stream if line.startswith(b"data: "))
    assert json.loads(frame.removeprefix(b"data: "))["step"] == "0-lobby"
    assert proxy.url.encode() in frame


def test_plain_http_leads_to_https_but_a_health_check_need_not(behind_the_proxy):
    proxy, server = behind_the_proxy
    for port, path, status in [
        (proxy.plain_port, "/", 308),
        (server.port, "/", 301),
        (server.port, "/healthz", 200),
    ]:
        with closing(HTTPConnection(HOST, port, timeout=30)) as plain:
            plain.request("GET", path, headers={"Host": "localhost"})
            assert plain.getresponse().status == status


def test_a_throttle_counts_the_visitors_own_address_whatever_they_claim(behind_the_proxy):
    def sign_up(visitor, claims):
        visitor.cookies = {"ontdek_csrf": secrets.token_hex(16)}
        return visitor.ask("/accounts/signup/", {"name": "x"}, **{"X-Forwarded-For": claims}).status

    eager, neighbour = (Visitor(behind_the_proxy[0], address) for address in ("127.0.0.2", "127.0.0.3"))
    assert any(sign_up(eager, f"192.0.2.{number}") == 429 for number in range(200))
    assert sign_up(neighbour, "127.0.0.2") == 200


def test_the_proxy_logs_a_failure_without_the_way_in():
    proxy, token = Caddy((DEPLOY / "Caddyfile").read_text().replace("5s", "0s")), secrets.token_urlsafe(16)
    proxy.variables["ONTDEK_UPSTREAMS"] = f"{HOST}:{free_port()}"
    with proxy:
        visitor = Visitor(proxy)
        visitor.cookies = {"ontdek_session": token, "ontdek_csrf": token}
        assert visitor.ask(f"/card/{token}/", Referer=f"{proxy.url}/invitation/{token}/").status in (502, 503)
        log = proxy.log.read_text()
    assert "http.log.error" in log
    assert token not in log


def test_djangos_deployment_check_is_clean_with_the_example_settings(tmp_path):
    example = dict(re.findall(r"^#?(ONTDEK_\w+)=(.*)", (DEPLOY / "ontdek.env").read_text(), re.MULTILINE))
    done = ontdek("check", "--deploy", data=tmp_path, **example | {"ONTDEK_DATA": str(tmp_path)})
    assert (done.stdout, done.stderr) == ("System check identified no issues (0 silenced).\n", "")


def test_systemd_accepts_the_units(tmp_path):
    units = [*DEPLOY.glob("*.service"), *DEPLOY.glob("*.timer")]
    for unit in units:
        (tmp_path / unit.name).write_text(unit.read_text().replace("=/opt/ontdek/bin/ontdek", "=/bin/true"))
    verify = [program("systemd-analyze", "systemd"), "verify", *(tmp_path / unit.name for unit in units)]
    done = subprocess.run(verify, capture_output=True, text=True)
    assert (len(units), done.returncode, re.findall(".*ontdek.*", done.stderr)) == (4, 0, [])


def test_the_compose_file_trusts_its_own_proxy_which_knows_every_web_process():
    compose = yaml.safe_load((DEPLOY / "compose.yaml").read_text())
    services, [network] = compose["services"], compose["networks"]["default"]["ipam"]["config"]
    webs = [name for name, service in services.items() if "build" in service and "command" not in service]
    assert services["proxy"]["environment"]["ONTDEK_UPSTREAMS"].split() == [f"{web}:8000" for web in webs]
    assert {services[web]["environment"]["ONTDEK_PROXIES"] for web in webs} == {network["subnet"]}
    assert [name for name, service in services.items() if "ports" in service] == ["proxy"]


def test_the_compose_file_passes_every_setting_on_to_ontdek():
    services = yaml.safe_load((DEPLOY / "compose.yaml").read_text())["services"].values()
    assert [service["env_file"][0]["path"] for service in services if "build" in service] == [".env"] * 3
