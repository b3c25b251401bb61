from django.urls import path

from .views import guest_progress, rounds, staff, start

urlpatterns = [
    path("practice/", start.practise, name="practise"),
    path("practice/guest/", start.as_guest, name="practise_as_guest"),
    path("practice/categories/", start.choose_category, name="practice_categories"),
    path("practice/level/", start.preferences, name="practice_preferences"),
    path("practice/exam/", start.exam, name="mock_exam"),
    path("practice/bring/", guest_progress.bring_progress, name="bring_progress"),
    path("rounds/<int:pk>/", rounds.round_page, name="round"),
    path("rounds/<int:pk>/clock/", rounds.clock, name="round_clock"),
    path("rounds/<int:pk>/answers/<int:number>/", rounds.answer, name="practice_answer"),
    path("rounds/<int:pk>/choices/<int:number>/", rounds.save_choice, name="exam_choice"),
    path("rounds/<int:pk>/hand-in/", rounds.hand_in, name="hand_in"),
    path("classrooms/<int:pk>/homework/", staff.homework_list, name="homework"),
    path("homework/<int:pk>/", staff.report, name="homework_report"),
    path("homework/<int:pk>/start/", start.homework, name="do_homework"),
    path("homework/<int:pk>/learners/<int:learner_pk>/", staff.work_of_learner, name="homework_of_learner"),
    path("homework/<int:pk>/delete/", staff.delete, name="delete_homework"),
]
