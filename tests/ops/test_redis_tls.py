"""`rediss://` against a real Redis, whose certificate is for 127.0.0.1 and signed by itself."""

import pytest

from tests.ops.test_cli import SERVER
from tests.support.processes import echelon, free_port
from tests.support.services import Redis, self_signed

TRY_EACH_CLIENT = """
from asgiref.sync import async_to_sync
from channels.layers import get_channel_layer
from config.celery import app

for attempt in (
    lambda: app.send_task("battles"),
    lambda: async_to_sync(get_channel_layer().group_send)("news", {}),
):
    try:
        attempt()
        print("accepted")
    except Exception as error:
        print("refused" if "certificate verify failed" in str(error) else repr(error))
"""


@pytest.fixture(scope="module")
def secure_redis(tmp_path_factory):
    folder, port = tmp_path_factory.mktemp("tls"), free_port()
    key, certificate = self_signed(folder)
    files = ["--tls-key-file", key, "--tls-cert-file", certificate]
    with Redis("--tls-port", port, "--tls-auth-clients", "no", *files):
        yield {"port": port, "certificate": certificate}


@pytest.mark.parametrize(
    ("address", "trusted_by_the_system", "outcome"),
    [
        ("127.0.0.1:{port}/0", False, "refused"),
        ("127.0.0.1:{port}/0", True, "accepted"),
        ("localhost:{port}/0", True, "refused"),
        ("127.0.0.1:{port}/0?ssl_ca_certs={certificate}", False, "accepted"),
        ("localhost:{port}/0?ssl_ca_certs={certificate}", False, "refused"),
    ],
)
def test_the_broker_and_the_channel_layer_check_the_certificate(
    secure_redis, address, trusted_by_the_system, outcome
):
    env = SERVER | {"REDIS_URL": "rediss://" + address.format(**secure_redis)}
    if trusted_by_the_system:
        env["SSL_CERT_FILE"] = str(secure_redis["certificate"])
    done = echelon("shell", "--no-imports", "--command", TRY_EACH_CLIENT, env=env)
    assert done.stdout.splitlines() == [outcome, outcome], done.stderr
