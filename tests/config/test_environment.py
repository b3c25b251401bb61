"""Settings that the libraries would read in another way than they were meant, and Redis's counters."""

import pytest
import redis
from django.core.cache.backends.redis import RedisCache
from django.core.mail import get_connection
from kombu import Connection

from accounts import counters
from accounts.limits import Rate
from config import environment
from tests.support.services import HOST, Redis


@pytest.fixture
def real_redis():
    with Redis() as service, redis.Redis.from_url(service.url) as client:
        yield service, client


def test_a_redis_password_may_hold_a_comma_and_a_semicolon(real_redis, monkeypatch):
    service, client = real_redis
    client.config_set("requirepass", "a,b;c")
    monkeypatch.setenv("ONTDEK_REDIS_URL", f"redis://:a,b;c@{HOST}:{service.port}/0")
    url = environment.redis_url("ONTDEK_REDIS_URL")
    assert RedisCache(url, {}).get_or_set("greeting", "hallo") == "hallo"
    with Connection(url) as broker:
        assert broker.default_channel.client.ping()


def test_a_count_that_runs_out_while_it_is_raised_still_ends(real_redis, monkeypatch):
    service, client = real_redis
    monkeypatch.setattr(counters, "cache", RedisCache(service.url, {}))
    assert counters.count("tries", Rate(5, 600)) == 1
    [key] = client.keys()
    monkeypatch.setattr(redis.Redis, "exists", redis.Redis.delete)  # It is there, and then it is gone.
    assert counters.count("tries", Rate(5, 600)) == 1
    assert 0 < client.ttl(key) <= 600


@pytest.mark.parametrize(
    ("url", "starttls", "from_the_start"),
    [
        ("smtp+tls://host:587", True, False),
        ("smtps://host:587", True, False),
        ("smtps://host:465", False, True),
        ("smtp+ssl://host:465", False, True),
    ],
)
def test_mail_is_encrypted_as_its_port_expects(monkeypatch, settings, url, starttls, from_the_start):
    monkeypatch.setenv("ONTDEK_EMAIL_URL", url)
    for name, value in environment.mail_server("ONTDEK_EMAIL_URL").items():
        setattr(settings, name, value)
    assert (get_connection().use_tls, get_connection().use_ssl) == (starttls, from_the_start)
