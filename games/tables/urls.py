from django.urls import path

from .views import actions, set_up, ways_back

urlpatterns = [
    path("classrooms/<int:pk>/games/<slug:game>/new/", set_up.for_class, name="new_class_game"),
    path("games/<slug:game>/new/", set_up.for_learner, name="new_game"),
    path("games/<slug:game>/how-long/", set_up.how_long, name="game_length"),
    path("games/<slug:game>/rules/", set_up.rules, name="game_rules"),
    path("tables/<slug:key>/results/", ways_back.results, name="game_results"),
    path("tables/<slug:key>/resume/", ways_back.resume, name="resume_game"),
    path("tables/<slug:key>/control/", actions.room_control, name="game_control"),
    path("tables/<slug:key>/<int:pk>/control/", actions.table_control, name="table_control"),
    path("tables/<slug:key>/<int:pk>/move/", actions.move, name="table_move"),
]
