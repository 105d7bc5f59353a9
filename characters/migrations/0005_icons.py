from django.db import migrations, models

import characters.icons


class Migration(migrations.Migration):
    dependencies = [
        ("characters", "0004_house_rules"),
    ]

    operations = [
        migrations.AddField(
            model_name="cliche",
            name="icon",
            field=models.CharField(
                blank=True,
                choices=characters.icons.icon_choices,
                max_length=20,
                verbose_name="Picture",
            ),
        ),
    ]
