"""The shop's HTTP API. It is also the worker: `uvicorn examples.orders.app:app`."""

from collections.abc import AsyncGenerator
from contextlib import asynccontextmanager
from typing import Annotated, Any

from fastapi import Depends, FastAPI, Header, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import BaseModel, Field, StringConstraints

import semel

from . import workflows
from .workflows import Amendment, Order, approval_token, order_token, process_order

Cents = Annotated[int, Field(gt=0, lt=2**53, strict=True)]
Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=200)]

STATUS_OF: dict[type[Exception], int] = {
    semel.InvalidValueError: 400,
    semel.LimitError: 400,
    semel.HookNotFoundError: 404,
    semel.HookClosedError: 409,
    semel.StaleApprovalError: 409,
    semel.AlreadyDecidedError: 409,
    semel.InputMismatchError: 422,
    semel.DatabaseUnavailableError: 503,
}


class NewOrder(BaseModel, coerce_numbers_to_str=True):
    id: Name = Field(alias="orderId")
    amount: Cents
    country: str = Field(default="US", pattern="^[A-Z]{2}$")


class NewAmount(BaseModel):
    amount: Cents


class Verdict(BaseModel):
    version: int
    approved: bool
    by: Name
    """A real shop takes this from its sign-in, and lets only approvers call the route."""


@asynccontextmanager
async def lifespan(app: FastAPI) -> AsyncGenerator[None, None]:
    async with semel.connect(serve=[workflows]) as client:
        app.state.client = client
        yield


async def client_of(request: Request) -> semel.Client:
    client: semel.Client = request.app.state.client
    return client


Client = Annotated[semel.Client, Depends(client_of)]
app = FastAPI(title="Orders", lifespan=lifespan)


@app.post("/orders")
async def place_order(new: NewOrder, client: Client) -> dict[str, Any]:
    """Start the order's run. A repeat gets the same run; the same id with another amount, 422."""
    order = Order(new.id, new.amount, new.country)
    run = await client.start(
        process_order(order), token=order_token(order.id), on_conflict="attach"
    )
    return {"runId": run.id, "duplicate": run.duplicate}


@app.get("/orders/{order_id:path}")
async def show_order(order_id: str, client: Client) -> dict[str, Any]:
    run = client.run((await client.get_hook(order_token(order_id))).run_id, process_order)
    info = await run.info()
    outcome = await run.result() if info.status == semel.Status.COMPLETED else None
    return {"runId": run.id, "status": info.status, "outcome": outcome}


@app.patch("/orders/{order_id:path}", status_code=202)
async def amend_order(
    order_id: str,
    new: NewAmount,
    client: Client,
    idempotency_key: Annotated[str | None, Header()] = None,
) -> dict[str, Any]:
    """Change the amount of an order that awaits approval. A decision that came first stands."""
    sent = await client.resume_hook(
        order_token(order_id), Amendment(new.amount), dedupe_key=idempotency_key
    )
    return {"runId": sent.run_id, "duplicate": sent.duplicate}


@app.get("/approvals")
async def list_approvals(client: Client) -> list[dict[str, Any]]:
    return [
        {"order": asked.request, "version": asked.version, "deadline": asked.deadline}
        for asked in await client.approvals()
    ]


@app.post("/approvals/{order_id:path}")
async def decide(order_id: str, verdict: Verdict, client: Client) -> semel.Decision:
    """Approve or reject the version that the approver saw. An older version gets 409."""
    return await client.decide(
        approval_token(order_id), version=verdict.version, approved=verdict.approved, by=verdict.by
    )


@app.exception_handler(RequestValidationError)
async def explain_bad_request(_: Request, error: RequestValidationError) -> JSONResponse:
    problems = (f"{problem['loc'][-1]}: {problem['msg']}" for problem in error.errors())
    return JSONResponse({"detail": "; ".join(problems)}, 400)


@app.exception_handler(semel.SemelError)
async def explain_refusal(_: Request, error: semel.SemelError) -> JSONResponse:
    for kind in type(error).__mro__:
        if kind in STATUS_OF:
            return JSONResponse({"detail": str(error)}, STATUS_OF[kind])
    raise error
