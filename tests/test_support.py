"""The fixtures give what other tests rely on."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from django.contrib.auth.models import User

LONG_LIVED_THREAD = ThreadPoolExecutor(1)


@pytest.mark.parametrize("name", ["first", "second"])
def test_each_test_has_an_empty_database_that_all_threads_share(database, name):
    User.objects.create(username=name)
    names = User.objects.values_list("username", flat=True)
    assert LONG_LIVED_THREAD.submit(list, names).result() == [name]
