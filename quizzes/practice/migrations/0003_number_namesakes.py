from collections import Counter
from typing import Any

from django.db import migrations


def number_namesakes(apps: Any, schema_editor: Any) -> None:
    """Numbers the homework of a class that goes by the same name, in the order in which it was set."""
    rows = apps.get_model("practice", "Homework").objects.using(schema_editor.connection.alias)
    seen: Counter[object] = Counter()
    for homework in rows.order_by("pk").prefetch_related("categories"):
        categories = frozenset(category.pk for category in homework.categories.all())
        kind = "exam" if homework.is_exam else "chosen" if homework.question_ids else None
        name = homework.title or (kind, categories if not kind and 0 < len(categories) <= 3 else None)
        seen[homework.classroom_id, name] += 1
        if (number := seen[homework.classroom_id, name]) > 1:
            rows.filter(pk=homework.pk).update(number=number)


class Migration(migrations.Migration):
    dependencies = [("practice", "0002_tries_outages_and_names")]

    operations = [migrations.RunPython(number_namesakes, migrations.RunPython.noop)]
