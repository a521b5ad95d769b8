"""The safeguards on dialling. Nothing here opens a socket."""

import pytest
from pydantic import ValidationError

from bedside.calling.lines import line_for
from bedside.calling.network import Network
from bedside.calling.sip.address import SipAddress
from bedside.calling.sip.dialling import DialSettings, check_allowed
from bedside.errors import Forbidden
from bedside.suite import Connection


def sip_line(**options):
    return line_for(Connection(type="sip", **options))


@pytest.mark.parametrize(
    "user",
    "911 9-1-1 (911) +1911 1911 9911 91911 "
    "*67911 911# 911x 9115550100 988 112 +44999 +49112 0044999 000 110 119 sos SOS.fire".split(),
)
def test_emergency_number_is_refused_however_it_is_written(user, monkeypatch):
    monkeypatch.setenv("BEDSIDE_DIAL_ALLOW", f"{user},*")
    with pytest.raises(ValidationError, match="emergency number"):
        sip_line(url=f"sip:{user}@127.0.0.1")


@pytest.mark.parametrize(
    "url",
    [
        "sip:%39%31%31@127.0.0.1",
        "sip:911;phone-context=+1@127.0.0.1",
        "sip:agent@127.0.0.1;maddr=127.0.0.2",
        "sip:agent@127.0.0.1?Route=x",
        "sip:agent@127.0.0.1\r\nX: y",
        "sip:a@b@127.0.0.1",
        "sip:９１１@127.0.0.1",
        "sip:agent@127.0.0.1:99999",
        "tel:911",
        "+12025550100",
    ],
)
def test_address_that_could_be_read_in_two_ways_is_refused(url):
    with pytest.raises(ValidationError, match="must look like"):
        sip_line(url=url)


@pytest.mark.parametrize(
    "user", ["+12025550911", "+919115550100", "1000", "9000", "911f3c2ab7e54d10", "agent911"]
)
def test_number_that_only_resembles_an_emergency_number_is_taken(user):
    assert SipAddress.parse(f"sip:{user}@127.0.0.1").user == user


@pytest.mark.parametrize(
    ("allow", "url", "allowed"),
    [
        ("", "sip:agent@pbx.test", False),
        ("agent@pbx.test", "sip:agent@PBX.test:5080", True),
        ("sip:*@*.pbx.test", "sip:call_1@eu.pbx.test", True),
        ("*@pbx.test", "sip:agent@pbx.test.example", False),
        ("*@pbx.test", "sip:+12025550100@pbx.test", False),
        ("*@pbx.test", "sip:tel-2025550100@pbx.test", False),
        ("*", "sip:+12025550100@pbx.test", False),
        ("x@y, +1 (202) 555-0100", "sip:+1-202-555-0100@pbx.test", True),
        ("+12025550100", "sip:+120255501009@pbx.test", False),
        ("+120255501*", "sip:+12025550177@pbx.test", True),
        ("+120255501*@trunk.test", "sip:+12025550177@pbx.test", False),
    ],
)
def test_only_listed_destinations_may_be_dialled(allow, url, allowed):
    address, settings = SipAddress.parse(url), DialSettings(dial_allow=allow)
    if allowed:
        check_allowed(address, settings)
    else:
        with pytest.raises(Forbidden, match="BEDSIDE_DIAL_ALLOW"):
            check_allowed(address, settings)


async def test_number_needs_the_list_even_through_a_trunk_on_this_machine():
    async with Network() as network:
        await sip_line(url="sip:agent@127.0.0.1").probe(network)
        with pytest.raises(Forbidden, match=r"add \+12025550100 to BEDSIDE_DIAL_ALLOW"):
            await sip_line(url="sip:+12025550100@127.0.0.1").probe(network)


@pytest.mark.parametrize(
    ("options", "advice"),
    [
        ({}, "needs a `url`"),
        ({"listen": "127.0.0.1:5080"}, "together"),
        ({"listen": "0.0.0.0:5080", "trigger": {"url": "http://127.0.0.1"}}, "this machine's addresses"),
        ({"url": "sips:agent@127.0.0.1", "transport": "udp"}, "Keep one"),
        ({"url": "sip:agent@127.0.0.1", "password": 'a"b'}, "quote"),
        ({"url": "sip:agent@127.0.0.1", "headers": {"Route": "<sip:127.0.0.1;lr>"}}, "starts with X-"),
    ],
)
def test_options_that_cannot_work_say_what_to_change(options, advice):
    with pytest.raises(ValidationError, match=advice):
        sip_line(**options)
