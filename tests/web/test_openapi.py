import asyncio
import sys
from dataclasses import dataclass
from decimal import Decimal

import pydantic
import pytest
from jsonschema import Draft202012Validator

import semel
from semel.api.catalog import Catalog
from semel.web.openapi import describe
from tests.web import shop
from tests.web.hosting import KEY

CHECKS = "not_a_server_error,content_type_conformance,response_schema_conformance,ignored_auth"


@dataclass
class Event:
    """Named like one of semel's own records."""

    amount: Decimal


class Customer(pydantic.BaseModel):
    full_name: str = pydantic.Field(alias="fullName")


@semel.workflow(name="bill/monthly")
async def bill(event: Event, customer: Customer, copies: int = 1) -> None: ...


def test_each_workflow_is_described_by_its_annotations():
    description = describe(Catalog([bill]), "/semel")
    start = description["paths"]["/api/workflows/bill%2Fmonthly/runs"]["post"]
    schema = start["requestBody"]["content"]["application/json"]["schema"]
    fits = Draft202012Validator(schema | {"components": description["components"]}).is_valid
    body = {"event": {"amount": "1.5"}, "customer": {"full_name": "Ana"}}

    assert description["servers"] == [{"url": "/semel"}]
    assert fits(body)
    assert not fits({"event": body["event"]})
    assert not fits(body | {"copies": "many"})
    assert not fits(body | {"stray": 1})
    assert "action" in description["components"]["schemas"]["Event"]["properties"]


@pytest.mark.slow
async def test_schemathesis_finds_no_fault(http, client, tmp_path):
    run, effect = await shop.doubtful_order(client)
    await client.start(shop.refund("order:1"), token="order:1")
    # What it makes up is mostly refused at the door, so a share of its values are real ones.
    real = {
        "path.id": (run.id, 0.5),
        "path.key": (effect.key, 0.5),
        "path.token": ("order:1", 0.5),
        **dict.fromkeys(["query.delay", "query.minRetention", "query.hold"], ("1ms", 0.8)),
        "query.wait": (0, 1.0),
    }
    (tmp_path / "schemathesis.toml").write_text(
        "".join(
            f"[dictionaries.d{n}]\nvalues = {[value]}\n"
            f'[parameters."{name}"]\ndictionary = "d{n}"\nprobability = {share}\n'
            for n, (name, (value, share)) in enumerate(real.items())
        )
    )

    fuzzer = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "schemathesis.cli", "run", f"{http.base_url}/api/openapi.json"),
        *("--header", f"Authorization: Bearer {KEY}", "--checks", CHECKS, "--no-color"),
        *("--seed", "1", "--max-examples", "10", "--phases", "fuzzing"),
        *("--generation-database", "none", "--suppress-health-check", "all"),
        *("--exclude-operation-id", "read_stream"),  # It does not end while its run lives.
        cwd=tmp_path,
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.STDOUT,
    )
    report, _ = await fuzzer.communicate()

    assert fuzzer.returncode == 0, report.decode()
    assert len(await client.runs()) > 10, "Hardly any of its starts got through."
