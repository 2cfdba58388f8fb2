"""The two ways to run Echelon, each as the stage of a trial."""

from config import databases
from tests.faults.trial import Trial
from tests.support.cluster import Cluster
from tests.support.laptop import Laptop
from tests.support.processes import ECHELON


def on_a_server(folder, seed, faults, **tables):
    with Cluster(folder) as cluster:
        cluster.add_gm()
        with cluster.gm_client() as host:
            database = databases.postgresql(cluster.env["DATABASE_URL"])
            return Trial(cluster, cluster.webs, host, seed, **tables).run(database, faults)


def on_a_laptop(folder, seed, faults, program=ECHELON, **tables):
    with Laptop(folder, program=program) as laptop, laptop.gm_client() as host:
        database = databases.sqlite(laptop.data / "echelon.sqlite3")
        return Trial(laptop, [laptop], host, seed, **tables).run(database, faults)
