from typing import Any

from django.db import migrations, models

from campaigns.repairs import OLD_COLUMNS, columns_from


def gather_settings(apps: Any, schema_editor: Any) -> None:
    campaigns = apps.get_model("campaigns", "Campaign")._base_manager
    campaigns = campaigns.using(schema_editor.connection.alias)
    for old in list(campaigns.values("pk", "ruleset", *OLD_COLUMNS)):
        campaigns.filter(pk=old["pk"]).update(**columns_from(old["ruleset"], old))


class Migration(migrations.Migration):
    dependencies = [
        ("campaigns", "0003_repair"),
    ]

    operations = [
        migrations.AddField(
            model_name="campaign",
            name="house_rules",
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
                    ("moved", "loss moved"),
                    ("revealed", "revealed"),
                ],
                max_length=10,
            ),
        ),
        migrations.RunPython(gather_settings),
    ]
