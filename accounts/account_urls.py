"""Holds a teacher's own account: its page and the second step."""

from allauth.account.views import reauthenticate
from allauth.mfa.base import views as mfa
from django.urls import include, path

from config.lib.queues import slow_down_guessing

from .views import staff

urlpatterns = [
    path("accounts/", mfa.index, name="mfa_index"),
    path("accounts/confirm/", reauthenticate, name="account_reauthenticate"),
    path("accounts/code/", slow_down_guessing("password")(mfa.authenticate), name="mfa_authenticate"),
    path("accounts/second-step/", include("allauth.mfa.totp.urls")),
    path("accounts/recovery-codes/", include("allauth.mfa.recovery_codes.urls")),
    path("teachers/<int:pk>/second-step/", staff.remove_second_step, name="remove_second_step"),
]
