import django.core.validators
import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("campaigns", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Character",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("hero", "Hero"),
                            ("sidekick", "Sidekick"),
                            ("foe", "Foe"),
                            ("obstacle", "Obstacle"),
                            ("room", "Room"),
                        ],
                        max_length=10,
                    ),
                ),
                ("name", models.CharField(max_length=80, verbose_name="Name")),
                (
                    "colour",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("green", "Green"),
                            ("orange", "Orange"),
                            ("purple", "Purple"),
                            ("pink", "Pink"),
                            ("teal", "Teal"),
                            ("yellow", "Yellow"),
                            ("blue", "Blue"),
                            ("brown", "Brown"),
                        ],
                        max_length=10,
                        verbose_name="Colour",
                    ),
                ),
                (
                    "description",
                    models.TextField(blank=True, max_length=10000, verbose_name="Description"),
                ),
                (
                    "notes",
                    models.TextField(blank=True, max_length=10000, verbose_name="Private notes"),
                ),
                (
                    "gm_notes",
                    models.TextField(blank=True, max_length=100000, verbose_name="GM notes"),
                ),
                (
                    "lucky_shots",
                    models.PositiveSmallIntegerField(
                        default=0,
                        validators=[django.core.validators.MaxValueValidator(99)],
                        verbose_name="Lucky Shots",
                    ),
                ),
                (
                    "lucky_shots_left",
                    models.PositiveSmallIntegerField(default=0, verbose_name="Lucky Shots left"),
                ),
                (
                    "rerolls",
                    models.PositiveSmallIntegerField(
                        default=0,
                        validators=[django.core.validators.MaxValueValidator(99)],
                        verbose_name="Rerolls",
                    ),
                ),
                (
                    "rerolls_left",
                    models.PositiveSmallIntegerField(default=0, verbose_name="Rerolls left"),
                ),
                (
                    "fate_points",
                    models.PositiveSmallIntegerField(
                        default=0,
                        validators=[django.core.validators.MaxValueValidator(99)],
                        verbose_name="Fate Points",
                    ),
                ),
                (
                    "penalty",
                    models.PositiveSmallIntegerField(
                        default=0,
                        validators=[django.core.validators.MaxValueValidator(10)],
                        verbose_name="Dice off the next roll",
                    ),
                ),
                (
                    "injuries",
                    models.TextField(blank=True, max_length=10000, verbose_name="Injuries"),
                ),
                ("hidden", models.BooleanField(default=False)),
                ("last_roll", models.PositiveIntegerField(null=True)),
                ("arrived", models.PositiveIntegerField(null=True)),
                ("gone", models.BooleanField(default=False)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="characters",
                        to="campaigns.campaign",
                    ),
                ),
                (
                    "notes_seat",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="campaigns.seat",
                    ),
                ),
                (
                    "owner",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="sidekicks",
                        to="characters.character",
                    ),
                ),
                (
                    "seat",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="heroes",
                        to="campaigns.seat",
                    ),
                ),
            ],
            options={
                "ordering": ["id"],
            },
        ),
        migrations.CreateModel(
            name="Gear",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=80, verbose_name="Gear")),
                (
                    "bonus",
                    models.PositiveSmallIntegerField(
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(10),
                        ],
                        verbose_name="Bonus dice",
                    ),
                ),
                ("gone", models.BooleanField(default=False)),
                (
                    "character",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="gear",
                        to="characters.character",
                    ),
                ),
            ],
            options={
                "ordering": ["id"],
            },
        ),
        migrations.CreateModel(
            name="Cliche",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("position", models.IntegerField()),
                ("name", models.CharField(max_length=80, verbose_name="Cliché")),
                (
                    "rating",
                    models.PositiveSmallIntegerField(
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(30),
                        ],
                        verbose_name="Rating",
                    ),
                ),
                ("current", models.PositiveSmallIntegerField(verbose_name="Dice left")),
                ("earned", models.PositiveSmallIntegerField(default=0)),
                (
                    "specialty",
                    models.CharField(blank=True, max_length=80, verbose_name="Specialty"),
                ),
                ("tools", models.CharField(blank=True, max_length=200, verbose_name="Tools")),
                ("gone", models.BooleanField(default=False)),
                (
                    "character",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="cliches",
                        to="characters.character",
                    ),
                ),
            ],
            options={
                "ordering": ["position", "id"],
                "constraints": [
                    models.CheckConstraint(
                        condition=models.Q(("current__lte", models.F("rating"))),
                        name="dice_within_rating",
                    )
                ],
            },
        ),
    ]
