"""A PostgreSQL URL, checked so that no error can show its password."""

import re
from typing import Any

import psycopg
from psycopg.conninfo import conninfo_to_dict

from semel.errors import DatabaseError


class Address:
    def __init__(self, url: str) -> None:
        url = re.sub(r"^postgres(ql)?(\+\w+)?://", "postgresql://", url, flags=re.IGNORECASE)
        try:
            self._parameters: dict[str, Any] = conninfo_to_dict(url)
        except UnicodeError:
            raise DatabaseError("The PostgreSQL URL has a stray %. Write it as %25.") from None
        except psycopg.Error as error:
            # libpq quotes the part that it could not read, which may be the password.
            problem = re.split(r'[:"]', str(error))[0].strip()
            raise DatabaseError(
                f"The PostgreSQL URL cannot be read: {problem}. Write it as "
                "postgresql://user:password@host:port/database, with special characters "
                "percent-encoded."
            ) from None
        host, port, name = (
            str(self._parameters.get(part, "")) for part in ("host", "port", "dbname")
        )
        # Either means that a piece of the password has been read as something else.
        if ("@" in host.lstrip("@") + name) or not re.fullmatch(r"[\d,]*", port):
            raise DatabaseError(
                "The PostgreSQL URL has a port that is not a number, or a password with an "
                "unescaped @ or /. Write those as %40 and %2F."
            )
        self._shown = f"PostgreSQL at {host or 'localhost'}:{port or 5432}/{name}"

    def parameters(self, application: str, timeout: float, **defaults: int) -> dict[str, Any]:
        """What to connect with. Whatever the URL says wins."""
        return {
            "application_name": application,
            "connect_timeout": max(2, round(timeout)),
            "target_session_attrs": "read-write",
            **defaults,
            **self._parameters,
        }

    def __str__(self) -> str:
        return self._shown
