"""A PostgreSQL URL, checked so that no error can show its password."""

import re
from typing import Any
from urllib.parse import quote, unquote

import psycopg
from psycopg.conninfo import conninfo_to_dict

from semel.errors import DatabaseError

# What other drivers and hosts put in their URLs, and that means nothing to semel's connections.
_OF_OTHERS = {
    *("supa", "pgbouncer", "schema", "connection_limit", "pool_timeout", "socket_timeout"),
    *("statement_cache_size", "prepared_statement_cache_size", "max_connection_lifetime"),
    *("max_idle_connection_lifetime", "uselibpqcompat", "currentschema", "preparethreshold"),
    *("sslaccept", "command_timeout", "workaround", "max_cached_statement_lifetime"),
}
_SSL_MODES = {"true": "require", "1": "require", "false": "disable", "0": "disable"}


class Address:
    def __init__(self, url: str) -> None:
        url = re.sub(r"^postgres(ql)?(\+\w+)?://", "postgresql://", url, flags=re.IGNORECASE)
        try:
            self._parameters: dict[str, Any] = conninfo_to_dict(_for_libpq(url))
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


def _for_libpq(url: str) -> str:
    """Respell the parameters of Prisma, SQLAlchemy, asyncpg and hosting vendors."""
    # libpq lets a password hold a question mark.
    found = re.fullmatch(r"(\w+://(?:[^@/]*@)?[^?]*)\?(.*)", url, re.DOTALL)
    if found is None:
        return url
    known = {option.keyword.decode() for option in psycopg.pq.Conninfo.get_defaults()}
    given: dict[str, str] = {}
    hosts: list[tuple[str, str]] = []
    for name, _, value in (pair.partition("=") for pair in found[2].split("&") if pair):
        if name == "host" and (with_port := re.fullmatch(r"([^:]+):(\d+)", unquote(value))):
            hosts.append((with_port[1], with_port[2]))
        elif name == "ssl":
            given["sslmode"] = _SSL_MODES.get(value.lower(), value)
        elif name == "sslaccept" and value == "strict":
            given["sslmode"] = "verify-full"
        elif name in known:  # In a query, only `options` has spaces, which a form spells as +.
            given[name] = value.replace("+", "%20") if name == "options" else value
        elif name.lower() not in _OF_OTHERS:
            # Anything else before a stray @ may be a piece of the password.
            shown = f" {name!r}" if re.fullmatch(r"\w{1,40}", name) and "@" not in found[2] else ""
            raise DatabaseError(
                f"The PostgreSQL URL has a parameter{shown} that libpq does not know. Remove it, "
                "and percent-encode any special characters in the password."
            )
    if hosts:
        given["host"], given["port"] = (quote(",".join(part)) for part in zip(*hosts, strict=True))
    return f"{found[1]}?{'&'.join(f'{name}={value}' for name, value in given.items())}"
