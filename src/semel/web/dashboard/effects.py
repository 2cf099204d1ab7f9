"""The ledger, and one entry of it beside the form that resolves it."""

from contextlib import suppress
from typing import Any

from starlette.requests import Request
from starlette.responses import Response

from semel.client.client import Client
from semel.client.records import EffectInfo
from semel.core.rows import EffectState
from semel.edge.parsing import parse_json
from semel.errors import InvalidValueError, RunNotFoundError, SemelError
from semel.web import api
from semel.web.dashboard import filters
from semel.web.dashboard.bulk import EFFECT_ACTIONS
from semel.web.dashboard.rendering import PAGE_SIZE, redirect, render
from semel.web.incoming import check_fields, read_form
from semel.web.openapi import schema_of
from semel.web.service import service_of
from semel.web.shapes import Clearing, Resolution


async def listing(request: Request) -> Response:
    found = filters.effects(request)
    effects, total = await filters.page(request, found)
    return render(
        request,
        "effects",
        effects=effects[:PAGE_SIZE],
        more=len(effects) > PAGE_SIZE,
        total=total,
        kept=filters.kept(request),
        states=[*EffectState, "flagged"],
        actions=EFFECT_ACTIONS,
    )


async def detail(request: Request) -> Response:
    service, key = service_of(request), request.query_params.get("key", "")
    client, form, refusal = service.client, {}, None
    effect = await client.effect(key)
    known = service.effect(effect.effect)
    receipt_type = known.signature.result_annotation if known else Any
    if request.method == "POST":
        form = await read_form(request)
        try:
            onward = form.pop("then", "") == "next"
            await _resolve(request, effect, form, receipt_type)
        except SemelError as error:
            refusal, effect = error, await client.effect(key)
            stale = form.get("revision") != str(effect.revision)
            if stale and effect.state == EffectState.SUCCEEDED:
                form = {}  # What was meant for a doubt must not be offered as an amendment.
        else:
            following = await _next_to_resolve(client, key) if onward else None
            return redirect(request, "/effect", key=following or key, resolved=following and key)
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
        following=await _next_to_resolve(client, key),
        blank=_blank_receipt(receipt_type),
        receipt_name=known and known.signature.result.name,
        automatic=not known or bool(known.reconcile or known.protection.dedupes),
    )


async def _next_to_resolve(client: Client, key: str) -> str | None:
    waiting = client.find_effects(state=EffectState.NEEDS_RECONCILIATION)
    found = await waiting.page(1, key) or await waiting.page(1)
    return next((entry.key for entry in found if entry.key != key), None)


async def _resolve(
    request: Request, effect: EffectInfo, form: dict[str, str], receipt_type: Any
) -> None:
    client = service_of(request).client
    given: dict[str, Any] = {name: text.strip() for name, text in form.items()}
    if not given.get("reason"):
        raise InvalidValueError("Say how you know. It is kept with your answer.")
    receipt = given.pop("receipt", "")
    if given.get("outcome") == "clear":
        del given["outcome"]
        clearing = check_fields(given, Clearing, "The form", strict=False)
        await api.clear_flag(request, client, effect.key, clearing)
        return
    if given.get("outcome") == "applied":
        if not receipt:
            raise InvalidValueError("Enter the receipt, as the provider shows it.")
        is_bare_text = receipt_type is str and not receipt.startswith(('"', "{", "["))
        given["receipt"] = receipt if is_bare_text else parse_json(receipt, "The receipt")
        is_current = given.get("revision") == str(effect.revision)
        if (
            is_current
            and effect.state == EffectState.SUCCEEDED
            and given["receipt"] == effect.receipt
        ):
            raise InvalidValueError("That is the receipt which it already has.")
    resolution = check_fields(given, Resolution, "The form", strict=False)
    await api.resolve(request, client, effect.key, resolution)


def _blank_receipt(receipt_type: Any) -> str:
    """The outline of a receipt. It is not JSON until it is filled in, so it cannot pass for one."""
    schema = schema_of(receipt_type)
    if schema.get("type") == "null":
        return "null"
    kinds = {name: field.get("type", "…") for name, field in schema.get("properties", {}).items()}
    fields = ",\n".join(f'  "{name}": <{kinds[name]}>' for name in schema.get("required", ()))
    return f"{{\n{fields}\n}}" if fields else ""
