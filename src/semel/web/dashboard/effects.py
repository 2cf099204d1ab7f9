"""The ledger, and one entry of it beside the form that resolves it."""

from contextlib import suppress
from typing import Any

from starlette.requests import Request
from starlette.responses import Response

from semel.client.client import Client
from semel.client.records import EffectInfo
from semel.core.rows import EffectState
from semel.edge.parsing import parse_json
from semel.errors import EffectNotFoundError, RunNotFoundError, SemelError
from semel.web import api
from semel.web.dashboard.rendering import PAGE_SIZE, parameter, redirect, render
from semel.web.incoming import check_fields, read_form
from semel.web.openapi import schema_of
from semel.web.service import service_of
from semel.web.shapes import Resolution

_FLAGGED = "flagged"


async def listing(request: Request) -> Response:
    client, state = service_of(request).client, parameter(request, "state")
    prefix, after = request.query_params.get("q", "").strip(), parameter(request, "after")
    flagged = state == _FLAGGED
    found = await client.effects(
        state=None if flagged else state,
        flagged=flagged,
        limit=PAGE_SIZE + 1,
        after=after or prefix or None,
    )
    effects = [effect for effect in found if effect.key.startswith(prefix)]
    if prefix and not after and (exact := await effect_or_none(client, prefix)):
        effects.insert(0, exact)  # Whoever gives a whole key wants that entry, in any state.
    return render(
        request,
        "effects",
        effects=effects[:PAGE_SIZE],
        more=len(effects) > PAGE_SIZE,
        states=[*EffectState, _FLAGGED],
    )


async def detail(request: Request) -> Response:
    service, key = service_of(request), request.query_params.get("key", "")
    client, form, refusal = service.client, {}, None
    effect = await client.effect(key)
    known = client.catalog.effects.get(effect.effect) or service.catalog.effects.get(effect.effect)
    receipt_type = known.signature.result_annotation if known else Any
    if request.method == "POST":
        form = await read_form(request)
        try:
            await _resolve(request, key, form, receipt_type)
        except SemelError as error:
            refusal, effect = error, await client.effect(key)
            stale = form.get("revision") != str(effect.revision)
            if stale and effect.state == EffectState.SUCCEEDED:
                form = {}  # What was meant for a doubt must not be offered as an amendment.
        else:
            return redirect(request, "/effect", key=key)
    run = None
    with suppress(RunNotFoundError):  # The ledger outlives purged runs.
        run = await client.run(effect.run_id).info()
    return render(
        request,
        "effect",
        refusal,
        effect=effect,
        run=run,
        form=form,
        blank=_blank_receipt(receipt_type),
        receipt_name=known and known.signature.result.name,
        automatic=not known or bool(known.reconcile or known.protection.dedupes),
    )


async def effect_or_none(client: Client, key: str) -> EffectInfo | None:
    try:
        return await client.effect(key)
    except EffectNotFoundError:
        return None


async def _resolve(request: Request, key: str, form: dict[str, str], receipt_type: Any) -> None:
    given: dict[str, Any] = {name: text.strip() for name, text in form.items()}
    receipt = given.pop("receipt", "")
    if given.get("outcome") == "applied" and receipt:
        is_bare_text = receipt_type is str and not receipt.startswith(('"', "{", "["))
        given["receipt"] = receipt if is_bare_text else parse_json(receipt, "The receipt")
    resolution = check_fields(given, Resolution, "The form", strict=False)
    await api.resolve(request, service_of(request).client, key, resolution)


def _blank_receipt(receipt_type: Any) -> str:
    """The outline of a receipt. It is not JSON until it is filled in, so it cannot pass for one."""
    schema = schema_of(receipt_type)
    if schema.get("type") == "null":
        return "null"
    kinds = {name: field.get("type", "…") for name, field in schema.get("properties", {}).items()}
    fields = ",\n".join(f'  "{name}": <{kinds[name]}>' for name in schema.get("required", ()))
    return f"{{\n{fields}\n}}" if fields else ""
