from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("exchange", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="upload",
            name="read_with",
            field=models.JSONField(default=dict),
        ),
        migrations.AddField(
            model_name="upload",
            name="reading",
            field=models.BinaryField(default=b""),
        ),
    ]
