from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("dungeons", "0002_scenes_and_stairs"),
    ]

    operations = [
        migrations.AddField(
            model_name="dungeon",
            name="chosen",
            field=models.PositiveIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="dungeon",
            name="fog",
            field=models.JSONField(default=dict),
        ),
        migrations.AddField(
            model_name="dungeon",
            name="pointer",
            field=models.JSONField(null=True),
        ),
    ]
