from django.urls import path

from .views import acting, returning, setting_up

urlpatterns = [
    path("classrooms/<int:pk>/games/<slug:game>/new/", setting_up.for_class, name="new_class_game"),
    path("games/<slug:game>/new/", setting_up.for_learner, name="new_game"),
    path("games/<slug:game>/how-long/", setting_up.how_long, name="game_length"),
    path("games/<slug:game>/rules/", setting_up.rules, name="game_rules"),
    path("tables/<slug:key>/results/", returning.results, name="game_results"),
    path("tables/<slug:key>/resume/", returning.resume, name="resume_game"),
    path("tables/<slug:key>/control/", acting.room_control, name="game_control"),
    path("tables/<slug:key>/<int:pk>/control/", acting.table_control, name="table_control"),
    path("tables/<slug:key>/<int:pk>/move/", acting.move, name="table_move"),
]
