from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("campaigns", "0005_without_settings"),
    ]

    operations = [
        migrations.AddField(
            model_name="campaign",
            name="extra_dice",
            field=models.BooleanField(default=True),
        ),
        migrations.AddField(
            model_name="seat",
            name="connected_until",
            field=models.DateTimeField(null=True),
        ),
    ]
