"""Holds what the bank says of a thing that went while its page was open."""

from django.utils.translation import gettext_lazy as _

from config.lib.gone import if_gone

DELETED_OR_MOVED = _("It was deleted, or it is in another bank now. Nothing was changed.")

if_question_gone = if_gone(_("This question is no longer here"), DELETED_OR_MOVED, back="bank")
if_category_gone = if_gone(_("This category is no longer here"), DELETED_OR_MOVED, back="categories")
if_quiz_gone = if_gone(_("This saved quiz is no longer here"), DELETED_OR_MOVED, back="saved_quizzes")
if_offer_gone = if_gone(
    _("This question is no longer on offer."),
    _("The teacher took it back, or another admin has decided. Nothing was changed."),
    back="bank_queue",
)
if_leaver_gone = if_gone(
    _("There is nothing to hand over"),
    _("This teacher can sign in again, or was deleted. Nothing was changed."),
    back="bank_queue",
)
