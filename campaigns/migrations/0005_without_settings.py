from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("campaigns", "0004_house_rules")]

    operations = [
        migrations.RemoveField(
            model_name="campaign",
            name="advancement",
        ),
        migrations.RemoveField(
            model_name="campaign",
            name="budget",
        ),
        migrations.RemoveField(
            model_name="campaign",
            name="fate",
        ),
        migrations.RemoveField(
            model_name="campaign",
            name="further_cliches",
        ),
        migrations.RemoveField(
            model_name="campaign",
            name="gore",
        ),
        migrations.RemoveField(
            model_name="campaign",
            name="gore_finisher",
        ),
        migrations.RemoveField(
            model_name="campaign",
            name="killing_blow",
        ),
    ]
