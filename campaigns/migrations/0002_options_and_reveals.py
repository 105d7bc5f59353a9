from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("campaigns", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="campaign",
            name="former_options",
            field=models.JSONField(default=dict),
        ),
        migrations.AlterField(
            model_name="entry",
            name="amended",
            field=models.CharField(
                blank=True,
                choices=[
                    ("undone", "undone"),
                    ("rerolled", "rerolled"),
                    ("changed", "changed by the GM"),
                    ("revealed", "revealed"),
                ],
                max_length=10,
            ),
        ),
        migrations.AlterField(
            model_name="randomtable",
            name="rows",
            field=models.TextField(blank=True, max_length=600000, verbose_name="Rows"),
        ),
        migrations.AddIndex(
            model_name="entry",
            index=models.Index(
                models.F("campaign"),
                models.F("seq"),
                condition=models.Q(("kind", "career")),
                name="career_entries",
            ),
        ),
    ]
