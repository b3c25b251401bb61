from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from accounts.admin import ModelAdmin

from .forms import WordForm
from .models import Word


@admin.register(Word)
class WordAdmin(ModelAdmin):
    form = WordForm
    list_display = ["term", "explanation"]
    search_fields = ["term", "forms", "explanation"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Word]:
        return Word.objects.of_school()
