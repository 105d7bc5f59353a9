import django.core.validators
import django.db.models.deletion
from django.db import migrations, models

import characters.models


class Migration(migrations.Migration):
    dependencies = [
        ("characters", "0003_repair"),
    ]

    operations = [
        migrations.AddField(
            model_name="character",
            name="hook",
            field=models.TextField(blank=True, max_length=10000, verbose_name="Hook"),
        ),
        migrations.AddField(
            model_name="character",
            name="tale",
            field=models.TextField(blank=True, max_length=10000, verbose_name="Tale"),
        ),
        migrations.AddField(
            model_name="cliche",
            name="double_pump",
            field=models.BooleanField(default=False, verbose_name="Double-pump"),
        ),
        migrations.AddField(
            model_name="cliche",
            name="sides",
            field=models.PositiveIntegerField(
                choices=characters.models.die_choices, default=6, verbose_name="Die"
            ),
        ),
        migrations.CreateModel(
            name="Counter",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(max_length=80)),
                ("name", models.CharField(max_length=80)),
                (
                    "count",
                    models.PositiveSmallIntegerField(
                        validators=[django.core.validators.MaxValueValidator(999)],
                        verbose_name="Count",
                    ),
                ),
                (
                    "character",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="counters",
                        to="characters.character",
                    ),
                ),
            ],
            options={
                "ordering": ["id"],
                "constraints": [
                    models.UniqueConstraint(
                        models.F("character"), models.F("key"), name="counter_keys"
                    )
                ],
            },
        ),
    ]
