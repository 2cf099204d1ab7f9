"""Django: a client made from the settings, and the command `manage.py semel_worker`.

INSTALLED_APPS = [..., "semel.integrations.django"]
SEMEL = {"SERVE": ["shop.workflows"]}
"""

import functools

import semel
from semel.integrations.django.settings import database_url


def get_client() -> semel.SyncClient:
    """The process's client. It serves nothing, and connects at first use."""
    return _client_at(database_url())


@functools.cache
def _client_at(url: str) -> semel.SyncClient:
    return semel.connect_sync(url)
