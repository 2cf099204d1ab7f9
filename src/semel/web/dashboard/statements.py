"""A provider's statement: which doubts it would settle, and then settling them."""

import io
from typing import Literal

from starlette.requests import Request
from starlette.responses import Response

from semel.client.audit import Audit
from semel.core.rows import EffectState
from semel.edge.lines import read_statement
from semel.errors import SemelError
from semel.web import api, shapes
from semel.web.dashboard.rendering import render
from semel.web.incoming import check_fields, read_form
from semel.web.service import service_of


class Upload(shapes.Signed):
    effect: str
    statement: str
    format: Literal["jsonl", "csv"] = "jsonl"
    key_field: str = "key"
    receipt_field: str = "receipt"
    settle: bool = False


async def upload(request: Request) -> Response:
    service, form, report, refusal = service_of(request), {}, None, None
    if request.method == "POST":
        form = await read_form(request)
        try:
            report = await _audit(request, check_fields(form, Upload, "The form", strict=False))
        except SemelError as error:
            refusal = error
    doubtful = await service.client.effects(state=EffectState.NEEDS_RECONCILIATION)
    known = {*service.client.catalog.effects, *service.catalog.effects}
    names = list(dict.fromkeys([*(entry.effect for entry in doubtful), *sorted(known)]))
    facts = {"form": form, "report": report, "names": names, "left": doubtful[:1]}
    return render(request, "statement", refusal, **facts)


async def _audit(request: Request, given: Upload) -> Audit:
    service, file = service_of(request), io.BytesIO(given.statement.encode())
    fields = given.key_field.strip(), given.receipt_field.strip()
    records = read_statement(file, "utf-8", *fields, is_csv=given.format == "csv")
    effect = service.effect(given.effect.strip()) or given.effect.strip()
    by = api.signer(request, given) if given.settle else None
    return await service.client.audit(effect, records, settle=given.settle, by=by)
