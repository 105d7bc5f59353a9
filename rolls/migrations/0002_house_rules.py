from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("rolls", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="fight",
            name="lent",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="fighter",
            name="role",
            field=models.CharField(
                blank=True, choices=[("leader", "Leader"), ("helper", "Helper")], max_length=10
            ),
        ),
        migrations.AddField(
            model_name="fighter",
            name="volunteered",
            field=models.BooleanField(default=False),
        ),
    ]
