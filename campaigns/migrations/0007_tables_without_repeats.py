from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("campaigns", "0006_extra_dice_and_connections"),
    ]

    operations = [
        migrations.AddField(
            model_name="randomtable",
            name="no_repeats",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="randomtable",
            name="used_rows",
            field=models.JSONField(default=list),
        ),
    ]
