from django.urls import path

from .views import learners, staff_dictionary, staff_list, staff_overview, staff_paper

urlpatterns = [
    path("words/", staff_dictionary.words, name="words"),
    path("words/new/", staff_dictionary.edit_word, name="new_word"),
    path("words/pictures/", staff_dictionary.word_pictures, name="word_pictures"),
    path("words/<int:pk>/edit/", staff_dictionary.edit_word, name="edit_word"),
    path("words/<int:pk>/delete/", staff_dictionary.delete_word, name="delete_word"),
    path("questions/<int:pk>/word/", staff_dictionary.word_of_question, name="word_of_question"),
    path("words/mine/", learners.own_words, name="my_words"),
    path("words/look-up/", learners.look_up_word, name="look_up_word"),
    path("words/practice/", learners.practise_words, name="practise_words"),
    path("words/themes/<slug:name>/", learners.theme, name="word_theme"),
    path("words/<int:pk>/keep/", learners.keep_word, name="keep_word"),
    path("classrooms/<int:pk>/words/", staff_overview.overview, name="class_words"),
    path("word-lists/", staff_overview.overview, name="word_lists"),
    path("word-lists/new/", staff_overview.new_word_list, name="new_word_list"),
    path("word-lists/texts/<int:pk>/", staff_overview.tick_words, name="tick_words"),
    path("word-lists/<int:pk>/", staff_list.word_list, name="word_list"),
    path("word-lists/<int:pk>/change/", staff_list.change_word_list, name="change_word_list"),
    path("word-lists/<int:pk>/give/", staff_list.give_word_list, name="give_word_list"),
    path("word-lists/<int:pk>/quiz/", staff_list.word_list_quiz, name="word_list_quiz"),
    path(
        "word-lists/<int:pk>/words/<int:item_pk>/", staff_dictionary.edit_listed_word, name="edit_listed_word"
    ),
    path("word-lists/<int:pk>/cards/", learners.cards, name="word_cards"),
    path("word-lists/<int:pk>/cut-out-cards/", staff_paper.cut_out_cards, name="cut_out_cards"),
    path("word-lists/<int:pk>/bingo/", staff_paper.bingo_sheets, name="word_bingo"),
    path("word-lists/<int:pk>/worksheet/", staff_paper.word_worksheet, name="word_worksheet"),
]
