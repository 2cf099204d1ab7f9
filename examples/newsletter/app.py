"""Welcomes each subscriber once, through the mail service at $MAIL_URL."""

import os
from collections.abc import AsyncGenerator
from contextlib import asynccontextmanager
from contextvars import ContextVar
from typing import Annotated

import httpx
from fastapi import FastAPI
from pydantic import BaseModel, StringConstraints

import semel
from semel.integrations.fastapi import Client, lifespan

# Steps see the context variables that were set when their worker was opened.
mail_service: ContextVar[httpx.AsyncClient] = ContextVar("mail_service")


class Subscriber(BaseModel):
    email: Annotated[
        str, StringConstraints(strip_whitespace=True, pattern=r"^[^@\x00]+@\S+$", max_length=254)
    ]


@semel.step
async def send_mail(to: str, template: str) -> None:
    headers = {"Idempotency-Key": semel.current_step().id}
    mail = {"to": to, "template": template}
    (await mail_service.get().post("/send", json=mail, headers=headers)).raise_for_status()


@semel.workflow
async def welcome(email: str) -> None:
    await send_mail(email, "welcome")
    await semel.sleep("3d")
    await send_mail(email, "tips")


@asynccontextmanager
async def resources(app: FastAPI) -> AsyncGenerator[None, None]:
    async with httpx.AsyncClient(base_url=os.environ["MAIL_URL"]) as pool:
        mail_service.set(pool)
        async with lifespan(serve=[welcome])(app):  # It closes first, while steps have the pool.
            yield


app = FastAPI(lifespan=resources)


@app.post("/subscribers")
async def subscribe(subscriber: Subscriber, client: Client) -> dict[str, str | bool]:
    email = subscriber.email
    run = await client.start(welcome(email), token=f"welcome:{email}", on_conflict="attach")
    return {"runId": run.id, "duplicate": run.duplicate}
