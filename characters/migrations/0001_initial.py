import django.core.validators
import django.db.models.deletion
from django.db import migrations, models

import characters.models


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
                ("gone", models.BooleanField(default=False)),
                ("gone_since", models.DateTimeField(null=True)),
                ("erased", models.BooleanField(default=False)),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("hero", "Hero"),
                            ("sidekick", "Sidekick"),
                            ("foe", "Foe"),
                            ("obstacle", "Obstacle"),
                            ("room", "Room"),
                            ("stock", "Stock"),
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
                (
                    "peril",
                    models.CharField(
                        blank=True,
                        choices=[("offered", "Offered"), ("unsaved", "Unsaved")],
                        max_length=10,
                    ),
                ),
                ("dead", models.BooleanField(default=False)),
                ("epitaph", models.TextField(blank=True)),
                (
                    "race",
                    models.CharField(
                        blank=True,
                        choices=characters.models.race_choices,
                        max_length=20,
                        verbose_name="Race",
                    ),
                ),
                (
                    "age",
                    models.PositiveSmallIntegerField(
                        default=0,
                        validators=[django.core.validators.MaxValueValidator(999)],
                        verbose_name="Age",
                    ),
                ),
                ("career", models.SlugField(blank=True, db_index=False)),
                (
                    "past_careers",
                    models.TextField(blank=True, max_length=10000, verbose_name="Past careers"),
                ),
                ("skills", models.TextField(blank=True, max_length=10000, verbose_name="Skills")),
                (
                    "trappings",
                    models.TextField(blank=True, max_length=10000, verbose_name="Trappings"),
                ),
                (
                    "purse",
                    models.PositiveSmallIntegerField(
                        default=0,
                        validators=[django.core.validators.MaxValueValidator(30000)],
                        verbose_name="Gold Crowns",
                    ),
                ),
                (
                    "school",
                    models.CharField(
                        blank=True,
                        choices=characters.models.school_choices,
                        max_length=20,
                        verbose_name="School of magic",
                    ),
                ),
                (
                    "marks",
                    models.TextField(
                        blank=True, max_length=10000, verbose_name="Mutations and marks"
                    ),
                ),
                ("hidden", models.BooleanField(default=False)),
                ("last_roll", models.PositiveIntegerField(null=True)),
                ("arrived", models.PositiveIntegerField(null=True)),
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
                    "portrait",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="+",
                        to="campaigns.picture",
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
            name="Recruit",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("steps", models.JSONField(default=dict)),
                ("rolled", models.JSONField(default=list)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="recruits",
                        to="campaigns.campaign",
                    ),
                ),
                (
                    "seat",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="campaigns.seat",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Career",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.SlugField(db_index=False)),
                ("name", models.CharField(max_length=80, verbose_name="Name")),
                (
                    "calling",
                    models.CharField(
                        choices=characters.models.class_choices, max_length=20, verbose_name="Class"
                    ),
                ),
                ("flavour", models.TextField(blank=True, max_length=500, verbose_name="Flavour")),
                ("skills", models.TextField(blank=True, max_length=1000, verbose_name="Skills")),
                (
                    "trappings",
                    models.TextField(blank=True, max_length=1000, verbose_name="Trappings"),
                ),
                ("exits", models.TextField(blank=True, max_length=1000, verbose_name="Exits")),
                ("casts", models.BooleanField(default=False)),
                (
                    "human",
                    models.PositiveSmallIntegerField(
                        default=1,
                        validators=[django.core.validators.MaxValueValidator(99)],
                        verbose_name="Human",
                    ),
                ),
                (
                    "dwarf",
                    models.PositiveSmallIntegerField(
                        default=1,
                        validators=[django.core.validators.MaxValueValidator(99)],
                        verbose_name="Dwarf",
                    ),
                ),
                (
                    "halfling",
                    models.PositiveSmallIntegerField(
                        default=1,
                        validators=[django.core.validators.MaxValueValidator(99)],
                        verbose_name="Halfling",
                    ),
                ),
                (
                    "elf",
                    models.PositiveSmallIntegerField(
                        default=1,
                        validators=[django.core.validators.MaxValueValidator(99)],
                        verbose_name="Elf",
                    ),
                ),
                ("hidden", models.BooleanField(default=False)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="careers",
                        to="campaigns.campaign",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        models.F("campaign"), models.F("key"), name="career_keys"
                    )
                ],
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
                ("felled", models.PositiveIntegerField(default=0)),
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
