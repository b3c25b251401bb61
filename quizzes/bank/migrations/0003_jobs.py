from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("bank", "0002_kinds"),
    ]

    operations = [
        migrations.AddField(
            model_name="category",
            name="is_pending",
            field=models.BooleanField(default=False, editable=False),
        ),
        migrations.AddField(
            model_name="question",
            name="is_pending",
            field=models.BooleanField(default=False, editable=False),
        ),
    ]
