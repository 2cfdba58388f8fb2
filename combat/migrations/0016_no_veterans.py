"""Apart from 0015, since PostgreSQL alters no table whose rows the transaction has changed."""

from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("combat", "0015_wars")]
    operations = [
        migrations.RemoveField("libraryunit", "last_battle"),
        migrations.RemoveField("libraryunit", "fallen"),
        migrations.DeleteModel("SurvivorReturn"),
    ]
