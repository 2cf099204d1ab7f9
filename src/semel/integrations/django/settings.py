"""Reads the `SEMEL` setting."""

import re
from importlib import import_module
from typing import Any
from urllib.parse import quote, urlencode

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.db import connections

_WORKER_OPTIONS = ("LEASE", "GRACE", "MAX_RUNS", "THREADS", "MEMORY", "CONNECTIONS")
_KEYS = ("URL", "DATABASE", "SERVE", *_WORKER_OPTIONS)
_PSYCOPGS_OWN = ("context", "cursor_factory", "prepare_threshold")


def _setting() -> dict[str, Any]:
    given: dict[str, Any] = getattr(settings, "SEMEL", {})
    if unknown := [key for key in given if key not in _KEYS]:
        raise ImproperlyConfigured(f"SEMEL has no key {unknown[0]!r}; it takes {', '.join(_KEYS)}.")
    return given


def database_url() -> str:
    """`URL`, or else Django's own database, which under its test runner is the test database."""
    if url := _setting().get("URL"):
        return str(url)
    connection = connections[_setting().get("DATABASE", "default")]
    database = connection.settings_dict
    if connection.vendor == "sqlite":
        if connection.is_in_memory_db():  # type: ignore[attr-defined]
            raise ImproperlyConfigured(
                "semel cannot share a database in memory. For tests, name a file in its settings: "
                '"TEST": {"NAME": "test.db"}.'
            )
        mode = database["OPTIONS"].get("transaction_mode") or "DEFERRED"
        if mode.upper() == "DEFERRED":
            raise ImproperlyConfigured(
                "While semel writes to Django's SQLite file, Django's own transactions would fail "
                'with "database is locked". Add "OPTIONS": {"transaction_mode": "IMMEDIATE"} to '
                'that database, or set SEMEL["URL"] to another file.'
            )
        return str(database["NAME"])
    if connection.vendor != "postgresql":
        raise ImproperlyConfigured(
            f"semel cannot share a {connection.display_name} database. "
            'Set SEMEL["URL"] to a file or to PostgreSQL.'
        )
    given = connection.get_connection_params()
    parameters = {n: v for n, v in given.items() if n not in _PSYCOPGS_OWN and v is not None}
    if role := database["OPTIONS"].get("assume_role"):
        escaped = re.sub(r"([\\ ])", r"\\\1", role)
        parameters["options"] = f"{parameters.get('options', '')} -c role={escaped}".strip()
    return f"postgresql:///?{urlencode(parameters, quote_via=quote)}"


def worker_options() -> dict[str, Any]:
    """The arguments of `semel.connect` for a worker."""
    modules = _setting().get("SERVE")
    if not modules:
        raise ImproperlyConfigured(
            'List the modules to serve: SEMEL = {"SERVE": ["shop.workflows"]}.'
        )
    options = {key.lower(): value for key, value in _setting().items() if key in _WORKER_OPTIONS}
    names = [modules] if isinstance(modules, str) else modules
    return {"serve": [import_module(name) for name in names], **options}
