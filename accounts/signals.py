from django.dispatch import Signal

# Sent with `learners`, a queryset, when their name, level, help or card has changed.
learners_changed = Signal()
