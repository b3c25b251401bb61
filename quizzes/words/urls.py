from django.urls import path

from .views.word import word

urlpatterns = [path("words/<int:pk>/", word, name="word")]
