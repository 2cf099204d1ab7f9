"""The OpenAPI description, made from the operations and from the workflows' annotations."""

import inspect
from collections.abc import Iterable, Mapping
from importlib.metadata import version
from typing import Any, NotRequired
from urllib.parse import quote

from pydantic import ConfigDict, TypeAdapter
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaMode
from starlette.routing import compile_path
from typing_extensions import TypedDict

from semel.api.catalog import Catalog
from semel.client.records import Chunk
from semel.values.signature import Signature
from semel.web import problems, streams
from semel.web.api import API, START_PATH
from semel.web.operations import Operation
from semel.web.outgoing import adapter_for

Json = dict[str, Any]
_JSON = "application/json"
_IDEMPOTENCY_KEY = {"name": "Idempotency-Key", "in": "header", "schema": {"type": "string"}}


class _Lenient(GenerateJsonSchema):
    """A type that JSON Schema cannot express is described as any value."""

    ignored_warning_kinds = {"skipped-choice", "non-serializable-default"}  # noqa: RUF012

    def handle_invalid_for_json_schema(self, schema: Any, error_info: str) -> Json:
        return {}


def describe(catalog: Catalog, root: str) -> Json:
    answers = [kind for operation in API for _, kind in operation.answers.values() if kind]
    bodies = [operation.hints["body"] for operation in API if "body" in operation.hints]
    ours = {kind: adapter_for(kind) for kind in (*answers, *bodies, problems.Problem)}
    schemas, components = _schemas(ours, "", by_alias=True)
    # Users' types get a prefix, as they too may have an `Event`.
    theirs = {name: _arguments(flow.signature) for name, flow in catalog.workflows.items()}
    inputs, input_components = _schemas(theirs, "input.", by_alias=False)

    paths: dict[str, Json] = {}
    for operation in API:
        path, described = compile_path(operation.path)[1], _describe(operation, schemas)
        if operation.path != START_PATH:
            paths.setdefault(path, {})[operation.method.lower()] = described
            continue
        for name, arguments in inputs.items():
            paths[path.format(workflow=quote(name, safe=""))] = {
                "post": described
                | {
                    "operationId": f"start_{name}",
                    "summary": f"Start a run of {name}.",
                    "parameters": [p for p in described["parameters"] if p["in"] != "path"],
                    "requestBody": {"content": {_JSON: {"schema": arguments}}},
                }
            }
    return {
        "openapi": "3.1.0",
        "info": {"title": "semel", "version": version("semel")},
        "servers": [{"url": root or "/"}],
        "security": [{"key": []}],
        "paths": paths,
        "components": {
            "schemas": components | input_components,
            "securitySchemes": {"key": {"type": "http", "scheme": "bearer"}},
        },
    }


def schema_of(annotation: Any) -> Json:
    """The top level of a type's schema."""
    schemas, components = _schemas({"": TypeAdapter(tuple[annotation])}, "", by_alias=False)
    named: Json | None = components.get(schemas[""].get("$ref", "").rpartition("/")[2])
    return named or schemas[""]


def _describe(operation: Operation, schemas: Mapping[Any, Json]) -> Json:
    summary, _, description = (inspect.getdoc(operation.function) or "").partition("\n\n")
    responses: Json = {}
    for status, (meaning, kind) in operation.answers.items():
        responses[str(status)] = {"description": meaning}
        if kind is Chunk:
            responses[str(status)]["content"] = {streams.MEDIA_TYPE: {}}
        elif kind is not None:
            responses[str(status)]["content"] = {_JSON: {"schema": schemas[kind]}}
    responses["default"] = {
        "description": "A problem.",
        "content": {problems.MEDIA_TYPE: {"schema": schemas[problems.Problem]}},
    }
    described = {
        "operationId": operation.function.__name__,
        "summary": summary,
        "description": description,
        "tags": [operation.path.split("/")[2]],
        "parameters": list(_parameters(operation)),
        "responses": responses,
    }
    if body := operation.hints.get("body"):
        described["requestBody"] = {"required": True, "content": {_JSON: {"schema": schemas[body]}}}
    elif "payload" in operation.hints:
        described["requestBody"] = {"content": {_JSON: {"schema": {}}}}
    return described


def _parameters(operation: Operation) -> Iterable[Json]:
    for name in compile_path(operation.path)[2]:
        schema = {"type": "string", "minLength": 1}
        yield {"name": name, "in": "path", "required": True, "schema": schema}
    if query := operation.hints.get("query"):
        fields = query.model_json_schema()
        for name, schema in fields["properties"].items():
            yield {"name": name, "in": "query", "schema": _plain(schema, fields)}
    if "idempotency_key" in operation.hints:
        yield _IDEMPOTENCY_KEY


def _plain(schema: Json, whole: Json) -> Json:
    """A query has no null, and its enumerations are written out."""
    kind: Json = schema.get("anyOf", [{}])[0]
    if "$ref" in kind:
        kind = whole["$defs"][kind["$ref"].rpartition("/")[2]]
    return kind | {k: v for k, v in schema.items() if k != "anyOf" and v is not None}


def _arguments(signature: Signature) -> TypeAdapter[Any]:
    fields = {
        name: kind if name in signature.required else NotRequired[kind]
        for name, kind in signature.annotations.items()
    }
    arguments: Any = TypedDict(signature.name, fields, closed=True)  # type: ignore[misc]
    return TypeAdapter(tuple[arguments], config=ConfigDict(ser_json_bytes="base64"))


def _schemas(
    adapters: Mapping[Any, TypeAdapter[Any]], prefix: str, *, by_alias: bool
) -> tuple[dict[Any, Json], Json]:
    """The schema of what each adapter's tuple holds, and the components that they refer to."""
    mode: JsonSchemaMode = "validation"
    schemas, shared = TypeAdapter.json_schemas(
        [(name, mode, adapter) for name, adapter in adapters.items()],
        by_alias=by_alias,
        ref_template=f"#/components/schemas/{prefix}{{model}}",
        schema_generator=_Lenient,
    )
    components = {prefix + name: schema for name, schema in shared.get("$defs", {}).items()}
    return {name: schema["prefixItems"][0] for (name, _), schema in schemas.items()}, components
