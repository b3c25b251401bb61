from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("bank", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="question",
            name="kind",
            field=models.CharField(default="choice", editable=False, max_length=30, verbose_name="kind"),
        ),
        migrations.AddField(
            model_name="questiontext",
            name="parts",
            field=models.JSONField(blank=True, default=dict, editable=False, verbose_name="parts"),
        ),
    ]
