from config.server.bridge import CHUNK
from tests.support.plain_http import Visitor
from tests.support.school import PASSWORD


def test_long_requests_and_responses_arrive_whole(server):
    visitor = Visitor(server)
    visitor.read(server.set_up_link.removeprefix(server.url))
    account = {"name": "Admin", "email": "admin@example.org", "password1": PASSWORD}
    visitor.read(server.set_up_link.removeprefix(server.url), account)
    assert "Class Z" in visitor.read("/classrooms/", {"padding": "x" * 2_000_000, "name": "Class Z"})
    largest = max((server.data / "static").glob("**/*.js"), key=lambda file: file.stat().st_size)
    assert largest.stat().st_size > CHUNK
    with visitor.open(f"/{largest.relative_to(server.data)}") as response:
        assert response.read() == largest.read_bytes()
