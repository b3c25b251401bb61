from django.db import migrations

import accounts.alphabet


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0001_initial"),
    ]

    operations = [
        migrations.AlterModelOptions(
            name="classroom",
            options={
                "ordering": [accounts.alphabet.SortKey("name"), "pk"],
                "verbose_name": "class",
                "verbose_name_plural": "classes",
            },
        ),
        migrations.AlterModelOptions(
            name="learner",
            options={
                "ordering": [accounts.alphabet.SortKey("name"), "pk"],
                "verbose_name": "learner",
                "verbose_name_plural": "learners",
            },
        ),
        migrations.AlterModelOptions(
            name="teacher",
            options={
                "ordering": [accounts.alphabet.SortKey("name"), "pk"],
                "verbose_name": "teacher",
                "verbose_name_plural": "teachers",
            },
        ),
    ]
