import io
import re
import shutil
import sys
import wave
from array import array
from html import unescape

import pytest
from django.urls import reverse

from config.pages.speech import PARTS_A_MINUTE
from quizzes.speech import server_voice
from tests.support.school import signed_in, visitor

pytestmark = pytest.mark.django_db


@pytest.fixture
def espeak():
    if not shutil.which("espeak-ng"):
        pytest.skip("Needs espeak-ng: apt install espeak-ng")


def ask(text="Goedemorgen, buurman.", language="nl", client=None, **more):
    form = {"text": text, "language": language, "seal": server_voice.seal(text, language)} | more
    return (client or visitor()).post(reverse("speech"), form)


def seconds(response):
    assert (response.status_code, response["Content-Type"]) == (200, "audio/wav")
    with wave.open(io.BytesIO(response.content)) as sound:
        assert len(sound.readframes(sound.getnframes())) == sound.getnframes() * sound.getsampwidth()
        return sound.getnframes() / sound.getframerate()


def test_the_server_speaks_in_the_right_language_and_can_do_so_slowly(espeak):
    assert 0.5 < seconds(ask()) < seconds(ask(slow="true")) / 1.2
    assert ask().content != ask(language="en").content


def test_every_part_of_a_question_carries_a_seal_that_the_server_accepts(espeak, new_quiz):
    quiz = new_quiz(language="nl")
    phones = [quiz.join(f"Learner {level}", level) for level in ("easy", "normal")]
    quiz.do()
    quiz.reword(
        text="Bel 112 & <wacht>", spoken="Bel één één twee", picture="a" * 32, picture_alt="Een kaart"
    )
    html = "".join(phone.html for phone in phones)
    part = r'(?:alt="([^"]*)"\s+)?lang="nl" data-seal="([^"]+)"(?: data-say="([^"]*)")?>([^<]*)'
    said = {unescape(say or alt or text): seal for alt, seal, say, text in re.findall(part, html)}
    posed = quiz.question.posed
    assert set(said) == {
        "Bel één één twee",
        "Een kaart",
        f"Is dit het antwoord? {posed.offered}",
        *posed.options,
    }
    assert all(seconds(ask(text, seal=seal)) > 0.1 for text, seal in said.items())


def test_text_that_looks_like_an_argument_is_only_spoken(espeak, tmp_path):
    assert seconds(ask(f"-w {tmp_path}/sound.wav")) > 1
    assert seconds(ask("--version")) > 0.3
    assert list(tmp_path.iterdir()) == []
    assert ask(language="--version").status_code == 404


def test_it_is_no_open_speech_service():
    ours = server_voice.seal("Hallo", "nl")
    assert ask("Iets anders", seal=ours).status_code == 403
    assert ask("Hallo", "en", seal=ours).status_code == 403
    assert ask(seal="").status_code == ask(seal="é").status_code == 403
    assert ask("a" * (server_voice.MAX_SPOKEN + 1)).status_code == 413


def test_one_browser_is_throttled_and_its_classmates_are_not(espeak, learner):
    greedy = signed_in(learner)
    statuses = [ask("ja", client=greedy).status_code for _ in range(PARTS_A_MINUTE + 1)]
    assert statuses == [200] * PARTS_A_MINUTE + [429]
    assert ask("ja", client=signed_in(learner)).status_code == 200


def test_a_busy_or_slow_voice_is_not_waited_for(espeak, monkeypatch):
    monkeypatch.setattr(server_voice, "WAIT", 0)
    with server_voice._speaking:
        assert ask().status_code == 429
    monkeypatch.setattr(server_voice, "TIME_LIMIT", 0)
    assert ask("Dit duurt te lang. " * 50).status_code == 429


def test_without_espeak_the_server_says_that_it_has_no_voice(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert ask().status_code == 404


@pytest.fixture
def heard(monkeypatch, tmp_path):
    """Gives what an espeak-ng would say that drops the last byte, as 1.50 to 1.52 do unless patched."""
    program = tmp_path / "espeak-ng"
    program.write_text(
        f"#!{sys.executable}\nimport sys\nsys.stdout.buffer.write(bytes(44) + sys.stdin.buffer.read()[:-1])"
    )
    program.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    return lambda text, language="nl": ask(text, language).content[44:].decode()


def test_the_last_character_is_spoken(heard):
    assert [heard(text) for text in ("112", "5", "België")] == ["112", "5", "België"]


@pytest.mark.parametrize(
    ("text", "language", "said"),
    [
        ("Ik ga naar de _____ toe.", "nl", "Ik ga naar de [[_:_:_:_:_:_:]] toe."),
        ("Het kost € 2,50.", "nl", "Het kost 2 euro 50."),
        ("€0,05 of € 1.250,- of € 385, toch?", "nl", "5 cent of 1250 euro of 385 euro, toch?"),
        ("€ 1,5 miljoen", "nl", "1,5 miljoen euro"),
        ("€1,250.50 or €3.00", "en", "1250 euro 50 or 3 euro"),
    ],
)
def test_a_gap_and_a_price_are_spoken_as_people_say_them(heard, text, language, said):
    assert heard(text, language) == said


@pytest.mark.slow
@pytest.mark.skipif(not server_voice.is_installed(), reason="Needs espeak-ng: apt install espeak-ng")
@pytest.mark.parametrize(
    "language", sorted(server_voice.VOICES.keys() - {"ti"})
)  # It came with version 1.52.
def test_a_gap_is_a_silence_in_every_voice(language):
    def samples(text):
        return array("h", server_voice.speak(text, language, slow=False)[44:])

    plain, with_gap = samples("1 2"), samples("1 _____ 2")
    assert len(with_gap) - len(plain) > 22_050 * 0.3
    assert sum(abs(sample) > 500 for sample in with_gap) < 1.4 * sum(abs(sample) > 500 for sample in plain)


def test_the_servers_voice_is_offered_only_if_it_has_one(heard, monkeypatch):
    url = reverse("no_voice") + "?listed"
    assert 'data-voice="server"' in visitor().get(url).text
    monkeypatch.setenv("PATH", "")
    page = visitor().get(url).text
    assert ("data-voice" in page, "text-to-speech" in page) == (False, True)
