from django.urls import path, re_path

from . import staff_views, views

ENDING = r"\.(?P<ending>html|json)$"

urlpatterns = [
    path("privacy/", views.privacy, name="privacy"),
    path("my-data/", views.my_data, name="my_data"),
    re_path(r"^my-data/download" + ENDING, views.download, name="download_my_data"),
    path("my-data/delete/", views.delete, name="delete_my_data"),
    re_path(
        r"^learners/(?P<pk>[0-9]{1,18})/data" + ENDING, staff_views.download, name="download_learner_data"
    ),
    path("classrooms/<int:pk>/delete/", staff_views.delete_classroom, name="delete_classroom"),
    path("teachers/<int:pk>/delete/", staff_views.delete_teacher, name="delete_teacher"),
]
