import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("campaigns", "0007_tables_without_repeats"),
        ("dungeons", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="dungeon",
            name="no_repeats",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="dungeon",
            name="used_rows",
            field=models.JSONField(default=list),
        ),
        migrations.AddField(
            model_name="room",
            name="picture",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.RESTRICT,
                related_name="+",
                to="campaigns.picture",
            ),
        ),
        migrations.AddField(
            model_name="room",
            name="stairs_to",
            field=models.ForeignKey(
                db_constraint=False,
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to="dungeons.room",
            ),
        ),
    ]
