from django.urls import path

from .views import phone, players, teacher, worksheets

urlpatterns = [
    path("classrooms/<int:pk>/quizzes/", teacher.quiz_list, name="quizzes"),
    path("classrooms/<int:pk>/quizzes/new/", teacher.new_quiz, name="new_quiz"),
    path("quizzes/<slug:key>/", teacher.report, name="quiz_report"),
    path("quizzes/<slug:key>/control/", teacher.control, name="quiz_control"),
    path("quizzes/<slug:key>/remote/", teacher.remote, name="quiz_remote"),
    path("quizzes/<slug:key>/players/", players.players, name="quiz_players"),
    path("quizzes/<slug:key>/team/", phone.choose_team, name="quiz_team"),
    path("quizzes/<slug:key>/questions/<int:number>/answer/", phone.answer, name="quiz_answer"),
    path("quizzes/<slug:key>/questions/<int:number>/for/<int:pk>/", teacher.enter_answer, name="quiz_enter"),
    path("quizzes/<slug:key>/answers/<int:pk>/overrule/", teacher.overrule, name="quiz_overrule"),
    path("quizzes/<slug:key>/worksheet/", worksheets.worksheet, name="worksheet"),
    path(
        "saved-quizzes/<int:pk>/worksheet/",
        worksheets.worksheet_of_saved_quiz,
        name="worksheet_of_saved_quiz",
    ),
]
