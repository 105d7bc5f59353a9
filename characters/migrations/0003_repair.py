from typing import Any

from django.db import migrations

from characters.repairs import repair


def repair_all(apps: Any, schema_editor: Any) -> None:
    campaigns = apps.get_model("campaigns", "Campaign")._base_manager
    for campaign in campaigns.using(schema_editor.connection.alias):
        repair(campaign)


class Migration(migrations.Migration):
    dependencies = [("campaigns", "0003_repair"), ("characters", "0002_dice_earned")]

    operations = [migrations.RunPython(repair_all, migrations.RunPython.noop)]
