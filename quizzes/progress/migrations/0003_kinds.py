from typing import Any

from django.db import migrations, models


def mark_typed_answers(apps: Any, schema_editor: Any) -> None:
    """Until there were kinds, the hard level was the typed one."""
    answers = apps.get_model("progress", "Answer").objects.using(schema_editor.connection.alias)
    answers.filter(level="hard").exclude(given="").update(is_typed=True)


class Migration(migrations.Migration):
    dependencies = [
        ("progress", "0002_shown_answers"),
    ]

    operations = [
        migrations.AddField(
            model_name="answer",
            name="is_typed",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="answer",
            name="parts",
            field=models.JSONField(blank=True, default=list),
        ),
        migrations.RunPython(mark_typed_answers, migrations.RunPython.noop),
    ]
