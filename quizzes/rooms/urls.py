from django.urls import path, re_path

from .frames import Screen
from .views import entrance, host, screens

SCREEN = rf"^rooms/(?P<key>[\w-]+)/(?P<screen>{'|'.join(Screen)})/"

urlpatterns = [
    path("join/", entrance.type_code, name="join"),
    path("playing/", entrance.playing_now, name="playing"),
    path("rooms/<slug:key>/", entrance.enter, name="room"),
    path("rooms/<slug:key>/sign-in/", entrance.sign_in_first, name="room_sign_in"),
    path("rooms/<slug:key>/door/", host.door, name="room_door"),
    path("rooms/<slug:key>/participants/<int:pk>/", host.edit_participant, name="participant"),
    path(
        "rooms/<slug:key>/participants/<int:pk>/remove/",
        host.remove_participant,
        name="remove_participant",
    ),
    re_path(SCREEN + "$", screens.page, name="screen"),
    re_path(SCREEN + "now/$", screens.now, name="screen_now"),
    re_path(SCREEN + "stream/$", screens.stream, name="screen_stream"),
]
