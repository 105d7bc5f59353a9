from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("characters", "0001_initial"),
    ]

    operations = [
        migrations.AlterField(
            model_name="cliche",
            name="earned",
            field=models.PositiveSmallIntegerField(default=0, verbose_name="Dice earned"),
        ),
    ]
