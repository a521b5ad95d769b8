"""The body of an OTLP/HTTP request to export traces."""

import gzip
import io
from collections.abc import Iterator
from functools import partial
from typing import Any

from bedside.errors import BadInput, Unavailable
from bedside.production.call import BadRecord, ExportedCall
from bedside.production.records import read_records
from bedside.reading.files import Source
from bedside.reading.json_records import json_values
from bedside.reading.text import decode

MAX_UNPACKED_MEGABYTES = 64

_WHERE = "The request"


def read_traces(body: bytes, *, is_protobuf: bool = False) -> Iterator[ExportedCall | BadRecord]:
    """The body may be gzipped. Raises `BadInput` if it is not OTLP. Traces without a chat are `ignored`."""
    if body.startswith(b"\x1f\x8b"):
        body = Source(_WHERE, partial(gzip.open, io.BytesIO(body))).whole(MAX_UNPACKED_MEGABYTES)
    if is_protobuf:
        requests = [_from_protobuf(body)]
    else:
        requests = [value for _, value in json_values(decode(body, _WHERE), _WHERE)]
    if not all(isinstance(each, dict) and (not each or "resourceSpans" in each) for each in requests):
        raise BadInput('This is not an OTLP export of traces, which holds "resourceSpans".')
    return read_records((_WHERE, each) for each in requests if each)


def _from_protobuf(body: bytes) -> dict[str, Any]:
    try:
        from google.protobuf.json_format import MessageToDict
        from google.protobuf.message import DecodeError
        from opentelemetry.proto.trace.v1.trace_pb2 import TracesData
    except ImportError:
        raise Unavailable(
            "Traces in protobuf need the `otlp` extra: pip install 'bedside[otlp]'. Or export them as JSON."
        ) from None
    try:
        traces = TracesData.FromString(body)
    except DecodeError:
        raise BadInput("This is not an OTLP export of traces in protobuf.") from None
    request: dict[str, Any] = MessageToDict(traces, use_integers_for_enums=True)
    # OTLP's JSON differs from protobuf's own in that ids are hexadecimal.
    for resource, resource_json in zip(traces.resource_spans, request.get("resourceSpans", []), strict=True):
        for scope, scope_json in zip(resource.scope_spans, resource_json.get("scopeSpans", []), strict=True):
            for span, span_json in zip(scope.spans, scope_json.get("spans", []), strict=True):
                span_json.update(
                    traceId=span.trace_id.hex(),
                    spanId=span.span_id.hex(),
                    parentSpanId=span.parent_span_id.hex(),
                )
    return request
