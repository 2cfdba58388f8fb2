from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("combat", "0009_stored_seats")]
    operations = [migrations.RemoveField(model_name="encounter", name="invite")]
