from django.urls import path

from . import views

urlpatterns = [path("words/<int:pk>/", views.word, name="word")]
