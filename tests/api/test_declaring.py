"""Declarations that can never work are refused early, with the remedy."""

import asyncio
from collections.abc import Coroutine

import pytest

import semel


async def nothing(): ...


def plain(): ...


def test_two_workflows_with_one_name_are_refused(sqlite_url):
    twins = [semel.workflow(nothing), semel.workflow(name="nothing")(nothing)]
    with pytest.raises(semel.UsageError, match="Two workflows are named 'nothing'"):
        semel.connect(sqlite_url, serve=twins)


@pytest.mark.parametrize(
    ("declare", "cause"),
    [
        (lambda: semel.workflow(plain), "async def"),
        (lambda: semel.workflow("checkout"), "name="),
        (lambda: semel.workflow(name="")(nothing), "name.*empty"),
        (lambda: semel.step(retry=3)(plain), "semel.Retry"),
        (lambda: semel.step(raises="KeyError")(plain), "exception classes"),
        (lambda: semel.step(timeout="soon")(plain), "timeout of plain"),
        (lambda: semel.step(plain)(1), "too many"),
        (lambda: semel.connect("unused.db", serve=[nothing]), "serve= takes workflows"),
        (lambda: semel.connect("unused.db", serve=[asyncio]), "no workflow"),
        (lambda: semel.connect("unused.db", lease=0), "lease"),
    ],
)
def test_a_mistaken_declaration_names_its_cause(declare, cause):
    with pytest.raises(semel.SemelError, match=cause):
        declare()


async def test_a_call_is_a_coroutine_that_does_nothing_until_it_is_awaited():
    ran = []
    call = semel.step(lambda: ran.append(True))()
    assert isinstance(call, Coroutine)
    await asyncio.sleep(0)
    assert ran == []
    await asyncio.create_task(call)
    assert ran == [True]


async def test_a_workflow_awaited_outside_a_run_points_to_client_call():
    with pytest.raises(semel.UsageError, match=r"client\.call\(nothing"):
        await semel.workflow(nothing)()
