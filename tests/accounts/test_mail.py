import socket

from django.urls import reverse

from tests.support.school import visitor


def test_with_the_mail_server_down_a_reset_does_not_tell_who_has_an_account(teacher, settings, caplog):
    settings.HAS_MAIL, settings.EMAIL_BACKEND = True, "django.core.mail.backends.smtp.EmailBackend"
    with socket.socket() as down:
        down.bind(("127.0.0.1", 0))
        settings.EMAIL_HOST, settings.EMAIL_PORT = down.getsockname()
        known, unknown = (
            visitor().post(reverse("account_reset_password"), {"email": email})
            for email in (teacher.email, "nobody@example.org")
        )
    assert (known.status_code, known["Location"]) == (302, unknown["Location"])
    assert caplog.messages == ["A mail was not sent: ConnectionRefusedError. Check ONTDEK_EMAIL_URL."]
