import django.core.validators
import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("campaigns", "0001_initial"),
        ("characters", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Dungeon",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("gone", models.BooleanField(default=False)),
                ("gone_since", models.DateTimeField(null=True)),
                ("erased", models.BooleanField(default=False)),
                ("title", models.CharField(max_length=80, verbose_name="Title")),
                (
                    "cliche",
                    models.CharField(blank=True, max_length=80, verbose_name="Dungeon Cliché"),
                ),
                (
                    "rating",
                    models.PositiveSmallIntegerField(
                        blank=True,
                        null=True,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(30),
                        ],
                        verbose_name="Rating",
                    ),
                ),
                ("notes", models.TextField(blank=True, max_length=10000, verbose_name="GM notes")),
                ("hook", models.TextField(blank=True, max_length=1000, verbose_name="Hook")),
                (
                    "wandering",
                    models.TextField(blank=True, max_length=10000, verbose_name="Wandering table"),
                ),
                ("theme", models.CharField(blank=True, max_length=40)),
                ("seed", models.CharField(blank=True, max_length=40)),
                ("features", models.JSONField(default=dict)),
                ("shown", models.JSONField(default=list)),
                ("veiled", models.JSONField(default=list)),
                ("drawn", models.PositiveIntegerField(default=0)),
                ("entered", models.PositiveIntegerField(default=0)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="dungeons",
                        to="campaigns.campaign",
                    ),
                ),
                (
                    "picture",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="+",
                        to="campaigns.picture",
                    ),
                ),
            ],
            options={
                "ordering": ["id"],
            },
        ),
        migrations.CreateModel(
            name="Revision",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("changes", models.JSONField()),
                ("undone", models.BooleanField(default=False)),
                (
                    "dungeon",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="revisions",
                        to="dungeons.dungeon",
                    ),
                ),
            ],
            options={
                "ordering": ["id"],
            },
        ),
        migrations.CreateModel(
            name="Room",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(max_length=8, verbose_name="Key")),
                ("name", models.CharField(max_length=80, verbose_name="Room")),
                (
                    "rating",
                    models.PositiveSmallIntegerField(
                        blank=True,
                        null=True,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(30),
                        ],
                        verbose_name="Rating",
                    ),
                ),
                ("notes", models.TextField(blank=True, max_length=10000, verbose_name="GM notes")),
                (
                    "told",
                    models.TextField(
                        blank=True, max_length=10000, verbose_name="What players are told"
                    ),
                ),
                ("loot", models.CharField(blank=True, max_length=200, verbose_name="Loot")),
                ("shape", models.JSONField(null=True)),
                ("role", models.CharField(blank=True, max_length=10)),
                ("cleared", models.BooleanField(default=False)),
                ("looted", models.JSONField(default=list)),
                ("revealed", models.BooleanField(default=False)),
                ("current", models.BooleanField(default=False)),
                ("gone", models.BooleanField(default=False)),
                (
                    "dungeon",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="rooms",
                        to="dungeons.dungeon",
                    ),
                ),
                (
                    "foe",
                    models.OneToOneField(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="characters.character",
                    ),
                ),
            ],
            options={
                "ordering": ["id"],
            },
        ),
    ]
