import contextlib
import os
import socket
from collections import Counter

import hypothesis
import requests
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from jsonschema import Draft202012Validator
from schemathesis.checks import not_a_server_error
from schemathesis.core.control import SkipTest
from schemathesis.core.failures import FailureGroup
from schemathesis.specs.openapi import checks

from bedside.calling.addresses import AddressRefused
from tests.api.world import SHARED, populate, routes

# Of valid requests, and as many invalid ones. Raise it for a longer search.
CASES_PER_ROUTE = int(os.environ.get("SCHEMATHESIS_CASES", 4))
CHECKS = [
    not_a_server_error,
    checks.status_code_conformance,
    checks.content_type_conformance,
    checks.response_schema_conformance,
]


def test_every_route_is_described_and_its_examples_fit_its_schemas(app):
    document = app.openapi()
    for route in routes(app):
        assert route.operation.get("description"), f"{route} needs a docstring."
        route.example()
        bodies = [route.operation.get("requestBody", {}), *route.operation["responses"].values()]
        for content in (each for body in bodies for each in body.get("content", {}).values()):
            if "example" in content:
                schema = content["schema"] | {"components": document["components"]}
                errors = [
                    error.message for error in Draft202012Validator(schema).iter_errors(content["example"])
                ]
                assert not errors, f"An example of {route} does not fit its schema. See bedside.api.examples."


def cut_off_from_agents(monkeypatch):
    """Generated bodies hold addresses. None of them may be looked up or called."""
    look_up = socket.getaddrinfo

    def numeric_only(host, port, family=0, type=0, proto=0, flags=0):
        return look_up(host, port, family, type, proto, flags | socket.AI_NUMERICHOST)

    def refuse(address, **options):
        raise AddressRefused("this test calls nobody")

    monkeypatch.setattr(socket, "getaddrinfo", numeric_only)
    monkeypatch.setattr("bedside.calling.network.check_address", refuse)


def test_schemathesis_finds_no_server_error_and_no_answer_outside_the_schema(
    with_codes, model, app, api, api_url, database, serve, monkeypatch
):
    ids = SHARED | populate(database, serve, api)[0]
    cut_off_from_agents(monkeypatch)
    schema = schemathesis.openapi.from_url(f"{api_url}/openapi.json")
    session = requests.Session()
    session.trust_env = False
    failures, statuses = [], Counter()

    def check(case):
        response = case.call(session=session, headers={"Authorization": api.headers["Authorization"]})
        statuses[response.status_code] += 1
        try:
            case.validate_response(response, checks=CHECKS)
        except FailureGroup as found:
            failures.append(found.message)

    for route in routes(app):
        operation = schema[route.path][route.method]
        real = {name: value for name, value in ids.items() if f"{{{name}}}" in route.path}
        query = {name: ids[name] for name in route.query_names if name in ids}
        example = route.example()
        body = {"body": example.get("json") or example["content"]} if example else {}
        for path in (dict.fromkeys(real, "é' -1"), real):
            check(operation.Case(path_parameters=path, query=query, **body))
        takes_more = body or len(route.operation.get("parameters", [])) > len(real)
        for mode in schemathesis.GenerationMode if takes_more else ():

            @settings(
                max_examples=CASES_PER_ROUTE, phases=[Phase.generate], suppress_health_check=HealthCheck
            )
            # With real ids, or nearly every request would end at a 404.
            @given(operation.as_strategy(mode, path_parameters=real))
            def fuzz(case):
                check(case)

            with contextlib.suppress(hypothesis.errors.Unsatisfiable, SkipTest):
                fuzz()
    assert not failures, "\n".join(failures[:5])
    # Both kinds of request got past the key and the ids.
    assert min(statuses[200], statuses[400]) > len(routes(app)), statuses
