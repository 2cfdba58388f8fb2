"""Fixtures for real databases, services and processes. Each starts only when a test asks."""

import gc
import shutil
import sys

import pytest
from hypothesis import HealthCheck
from hypothesis import settings as hypothesis_settings

from combat.engine.dice import seeded
from config import databases
from tests.support.cluster import Cluster
from tests.support.databases import migrate, using
from tests.support.installs import Install, InstalledPeople, build_wheel
from tests.support.laptop import Laptop
from tests.support.services import Postgres, Redis
from tests.support.stand_ins import ChatService

hypothesis_settings.register_profile(
    "seeded", derandomize=True, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
hypothesis_settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def untuned_interpreter():
    """Long work tunes it, and a test's loop may close before that is undone."""
    interval, thresholds = sys.getswitchinterval(), gc.get_threshold()
    yield
    sys.setswitchinterval(interval)
    gc.set_threshold(*thresholds)


@pytest.fixture(autouse=True)
def seeded_live_dice(monkeypatch):
    monkeypatch.setattr("combat.play.referees.CHANCE", seeded(0))


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as server:
        yield server


@pytest.fixture(scope="session")
def redis_server():
    with Redis() as server:
        yield server


@pytest.fixture(scope="session")
def sqlite_template(tmp_path_factory, django_db_blocker):
    file = tmp_path_factory.mktemp("sqlite") / "template.sqlite3"
    with django_db_blocker.unblock():
        migrate(databases.sqlite(file))
    return file


@pytest.fixture(scope="session")
def postgresql_template(postgres, django_db_blocker):
    name = postgres.create_database()
    with django_db_blocker.unblock():
        migrate(databases.postgresql(postgres.url(name)))
    return name


@pytest.fixture
def sqlite_database(sqlite_template, tmp_path_factory, django_db_blocker):
    """A fresh SQLite file as Django's database, with real commits."""
    file = shutil.copy(sqlite_template, tmp_path_factory.mktemp("sqlite"))
    with django_db_blocker.unblock(), using(databases.sqlite(file)) as connection:
        yield connection


@pytest.fixture
def postgresql_database(postgres, postgresql_template, django_db_blocker):
    """A fresh PostgreSQL database as Django's, with real commits."""
    name = postgres.create_database(postgresql_template)
    with django_db_blocker.unblock(), using(databases.postgresql(postgres.url(name))) as connection:
        yield connection
    postgres.drop_database(name)


@pytest.fixture(params=["sqlite", "postgresql"])
def database(request):
    """Runs the test once on each kind of database."""
    return request.getfixturevalue(f"{request.param}_database")


@pytest.fixture
def laptop(tmp_path):
    with Laptop(tmp_path) as server:
        yield server


@pytest.fixture
def chat():
    with ChatService() as service:
        yield service


@pytest.fixture
def cluster(tmp_path):
    with Cluster(tmp_path) as servers:
        yield servers


@pytest.fixture(scope="session")
def shared_laptop(tmp_path_factory):
    """For tests that make their own battles and never stop the server."""
    with Laptop(tmp_path_factory.mktemp("laptop"), {"ECHELON_COMMANDS_PER_SECOND": "0"}) as server:
        yield server


@pytest.fixture
def host(shared_laptop):
    """The GM of the shared laptop. The test fails if it makes the server log an error."""
    logged = len(shared_laptop.output)
    with shared_laptop.gm_client() as client:
        yield client
    assert "Traceback" not in shared_laptop.output[logged:], shared_laptop.output[logged:]


@pytest.fixture(scope="session")
def bare_install(tmp_path_factory):
    """The working tree's wheel, with nothing but the dependencies that it declares."""
    folder = tmp_path_factory.mktemp("install")
    return Install(build_wheel(folder), folder)


@pytest.fixture(scope="session")
def installed_laptop(bare_install):
    with bare_install.laptop() as laptop:
        yield laptop


@pytest.fixture(scope="session")
def installed_server(bare_install):
    with bare_install.server() as server:
        server.add_gm()
        yield server


@pytest.fixture(params=["laptop", "server"])
def installed(request):
    """Runs the test on the bare install in each mode. It fails if a process logs a traceback."""
    running = request.getfixturevalue(f"installed_{request.param}")
    before = running.output.count("Traceback")
    yield running
    assert running.output.count("Traceback") == before, running.output


@pytest.fixture
def installed_people(chromium, installed):
    """For tests in `tests/browser`: their `people`, on `installed`."""
    crowd = InstalledPeople(chromium, installed)
    yield crowd
    assert crowd.errors == []
