"""The fixtures give what other tests rely on."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from django.contrib.auth.models import User

from config import databases
from tests.support.databases import using

LONG_LIVED_THREAD = ThreadPoolExecutor(1)


@pytest.mark.parametrize("name", ["first", "second"])
def test_each_test_has_an_empty_database_that_all_threads_share(database, name):
    User.objects.create(username=name)
    names = User.objects.values_list("username", flat=True)
    assert LONG_LIVED_THREAD.submit(list, names).result() == [name]


def test_a_thread_left_from_one_test_cannot_open_the_pool_of_the_next(postgres, django_db_blocker):
    first, second = (postgres.create_database() for _ in range(2))
    with django_db_blocker.unblock():
        with using(databases.postgresql(postgres.url(first))) as left_over:
            pass
        with using(databases.postgresql(postgres.url(second))) as connection:
            left_over.ensure_connection()
            with connection.cursor() as cursor:
                assert cursor.execute("SELECT current_database()").fetchone() == (second,)
        left_over.close()
        left_over.close_pool()
