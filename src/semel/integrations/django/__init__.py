"""Django: a client made from the settings, and the command `manage.py semel_worker`.

Both read `settings.py`:

    INSTALLED_APPS = [..., "semel.integrations.django"]
    SEMEL = {"SERVE": ["shop.workflows"]}
"""

import semel
from semel.integrations.django.settings import database_url

__all__ = ["close_client", "get_client"]

_clients: dict[str, semel.SyncClient] = {}


def get_client() -> semel.SyncClient:
    """The process's client. It serves nothing, and connects at first use."""
    url = database_url()
    return _clients.get(url) or _clients.setdefault(url, semel.connect_sync(url))


def close_client() -> None:
    """Close the client, so that Django can drop its test database. `get_client` makes another."""
    while _clients:
        _clients.popitem()[1].close()
