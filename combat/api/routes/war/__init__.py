"""Routes for a campaign's war: its theatre, its records, and what battles send home."""

from combat.api.routes.war import records, sample, theatre

routes = [*theatre.routes, *records.routes, *sample.routes]
