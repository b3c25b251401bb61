"""Names who may do what. Views and templates ask these rules, and never look at a role themselves.

Who may see or teach which class is a filter, so that it also works for lists: `Classroom.objects.visible_to`
and `taught_by`. `access` applies them to a request.
"""

from typing import Any

from .models import Classroom, Role, Teacher


def may_manage_school(user: Any) -> bool:
    """Says whether they may invite and edit teachers, and change the school's settings."""
    return isinstance(user, Teacher) and user.role is Role.ADMIN


def may_edit_school_bank(user: Any) -> bool:
    """Says whether they may change the school's questions and categories, and decide on offers."""
    return isinstance(user, Teacher) and user.role is Role.ADMIN


def may_teach(user: Any, classroom: Classroom) -> bool:
    """Says whether they may run this class's rooms, set its homework and change its learners."""
    return isinstance(user, Teacher) and Classroom.objects.taught_by(user).filter(pk=classroom.pk).exists()


def for_templates(user: Any) -> dict[str, bool]:
    """Returns what a template reads as `may.manage_school` and `may.edit_school_bank`."""
    return {"manage_school": may_manage_school(user), "edit_school_bank": may_edit_school_bank(user)}
