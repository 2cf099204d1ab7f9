import asyncio
import sys
from dataclasses import dataclass
from decimal import Decimal

import pydantic
from jsonschema import Draft202012Validator

import semel
from semel.authoring.catalog import Catalog
from semel.web.openapi import describe
from tests.support.waiting import eventually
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


async def test_schemathesis_finds_no_fault(http, client, tmp_path, request):
    """Its made-up ids find nothing, so half of its requests go to real runs and effects."""
    run = await client.start(shop.process_order(shop.an_order(note="reset")), token="order:1")
    await client.start(shop.refund("order:1"))
    await eventually(lambda: client.effects(state="needs_reconciliation"))
    real = {"id": run.id, "key": "charge:1", "token": "order:1"}
    (tmp_path / "schemathesis.toml").write_text(
        "".join(
            f'[dictionaries.{name}]\nvalues = ["{value}"]\n'
            f'[parameters."path.{name}"]\ndictionary = "{name}"\nprobability = 0.5\n'
            for name, value in real.items()
        )
        + '[parameters."query.wait"]\ndictionary = "wait"\n[dictionaries.wait]\nvalues = [0]\n'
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

    print(report.decode())
    assert fuzzer.returncode == 0
