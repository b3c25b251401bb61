"""A visitor with cookies and no browser."""

import re
import urllib.request
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from http.cookiejar import CookieJar
from threading import Barrier
from urllib.parse import urlencode


class Visitor:
    def __init__(self, server):
        self.server, self.cookies = server, CookieJar()
        self.opener = urllib.request.build_opener(
            urllib.request.ProxyHandler({}), urllib.request.HTTPCookieProcessor(self.cookies)
        )

    def open(self, path, form=None, **headers):
        token = next((cookie.value for cookie in self.cookies if "csrf" in cookie.name), "")
        body = None if form is None else urlencode(form | {"csrfmiddlewaretoken": token}, doseq=True).encode()
        request = urllib.request.Request(self.server.url + path, body, {"Accept-Language": "en"} | headers)
        return self.opener.open(request, timeout=30)

    def read(self, path, form=None, **headers):
        with self.open(path, form, **headers) as response:
            return response.read().decode()

    def sign_in_to_the_demo(self):
        email, password = re.findall(r"(?:E-mail|Password): (\S+)", self.server.output)
        self.read("/accounts/login/")
        return self.read("/accounts/login/", {"login": email, "password": password})


def at_once(server, posts):
    """Sends each (browser page, path, form) with that page's cookies, at one moment. Gives the statuses."""
    together = Barrier(len(posts), timeout=30)

    def send(cookies, path, form):
        headers = {"Cookie": "; ".join(map("=".join, cookies.items())), "X-CSRFToken": cookies["ontdek_csrf"]}
        with closing(HTTPConnection("127.0.0.1", server.port, timeout=30)) as connection:
            connection.connect()
            together.wait()
            connection.request(
                "POST", path, urlencode(form), headers | {"Content-Type": "application/x-www-form-urlencoded"}
            )
            return connection.getresponse().status

    jars = [
        {cookie["name"]: cookie["value"] for cookie in page.context.cookies()} for page, _path, _form in posts
    ]
    with ThreadPoolExecutor(len(posts)) as threads:
        sent = [
            threads.submit(send, jar, path, form)
            for jar, (_page, path, form) in zip(jars, posts, strict=True)
        ]
    return [reply.result() for reply in sent]
