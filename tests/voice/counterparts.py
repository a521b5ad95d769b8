"""Other people's programs, each on loopback. `.ci/run` installs them."""

import os
import shutil
import socket
import subprocess
import time
from contextlib import ExitStack
from pathlib import Path

import pytest

PASSWORD = "correct horse"

KAMAILIO = """#!KAMAILIO
children=1
tcp_children=1
dns=no
rev_dns=no
use_dns_cache=no
auto_aliases=no
enable_tls=yes
listen=udp:127.0.0.1:{port}
listen=tcp:127.0.0.1:{port}
listen=tls:127.0.0.1:{tls_port}
loadmodule "tls.so"
loadmodule "tm.so"
loadmodule "sl.so"
loadmodule "rr.so"
loadmodule "pv.so"
loadmodule "textops.so"
loadmodule "siputils.so"
loadmodule "auth.so"
loadmodule "xlog.so"
modparam("tls", "certificate", "{certificate}")
modparam("tls", "private_key", "{certificate}")
modparam("tls", "tls_method", "TLSv1.2+")
request_route {{
    xlog("L_ERR", "seen $rm $rU over $pr with $hdr(X-Bedside-Variables)\\n");
    if (has_totag()) {{
        if (loose_route() || t_check_trans()) t_relay();
        exit;
    }}
    if (!pv_proxy_authenticate("trunk", "{password}", "0")) {{
        proxy_challenge("trunk", "1");
        exit;
    }}
    if ($rU == "busy") {{
        sl_send_reply("486", "Busy Here");
        exit;
    }}
    if ($rU == "moved") {{
        append_to_reply("Contact: <sip:elsewhere@127.0.0.1:{port}>\\r\\n");
        sl_send_reply("302", "Moved Temporarily");
        exit;
    }}
    consume_credentials();
    record_route();
    $ru = "sip:agent@127.0.0.1:{agent_port};transport=udp";
    t_relay();
}}
"""


def free_port():
    """Free for UDP and TCP, as are the next three, which baresip and SIPp also take."""
    while True:
        with ExitStack() as held:
            first = held.enter_context(socket.create_server(("127.0.0.1", 0))).getsockname()[1]
            try:
                for port in range(first, first + 4):
                    held.enter_context(socket.socket(type=socket.SOCK_DGRAM)).bind(("127.0.0.1", port))
                    if port != first:
                        held.enter_context(socket.socket()).bind(("127.0.0.1", port))
            except (OSError, OverflowError):
                continue
            return first


def eventually(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def is_listening(port):
    return f"0100007F:{port:04X} 00000000:0000 0A" in Path("/proc/net/tcp").read_text()


def _is_bound(port):
    return f"0100007F:{port:04X}" in Path("/proc/net/udp").read_text()


class Counterparts:
    def __init__(self, folder):
        self.folder = folder
        self._processes = []

    def start(self, name, *arguments, **options):
        program = shutil.which(name) or shutil.which(name, path="/usr/sbin")
        if not program:
            pytest.skip(f"needs {name}, which .ci/run installs")
        with (self.folder / f"{Path(name).name}.log").open("ab") as log:
            self._processes.append(
                subprocess.Popen(
                    [program, *map(str, arguments)],
                    stdin=subprocess.DEVNULL,
                    stdout=log,
                    stderr=log,
                    cwd=self.folder,
                    **options,
                )
            )

    def script(self, path, *arguments):
        if not (python := os.environ.get("PIPECAT_PYTHON")):
            pytest.skip("needs PIPECAT_PYTHON, which .ci/run sets")
        self.start(python, path, *arguments)

    def log(self, name):
        return (self.folder / f"{name}.log").read_text(errors="replace")

    def stop(self):
        for process in self._processes:
            process.terminate()
        for process in self._processes:
            try:
                process.wait(5)
            except subprocess.TimeoutExpired:
                process.kill()

    def sipp(self, *scenario):
        """By default it answers, and echoes the audio."""
        port = free_port()
        self.start(
            "sipp",
            *(scenario or ("-sn", "uas")),
            *("-i", "127.0.0.1", "-p", port, "-mi", "127.0.0.1", "-mp", free_port(), "-ci", "127.0.0.1"),
            *("-rtp_echo", "-nostdin", "-timeout", 200),
        )
        eventually(lambda: _is_bound(port))
        return port

    def baresip(self, *, says=None, srtp=False, dials=None):
        """It plays the WAV file `says` and then hangs up. Without one, it echoes audio and keys."""
        port = free_port()
        home = self.folder / f"baresip-{port}"
        home.mkdir()
        (home / "says.wav").write_bytes(says or b"")
        settings = [
            f"sip_listen 127.0.0.1:{port}",
            "net_interface 127.0.0.1",
            "dns_server 127.0.0.1:53",
            "module_path /usr/lib/baresip/modules",
            *(f"module {name}.so" for name in ("g711", "srtp", "aufile", "aubridge")),
            "module_tmp account.so",
            f"module_app {'menu' if says else 'echo'}.so",
            f"audio_source aufile,{home / 'says.wav'}" if says else "audio_source aubridge,x",
            "audio_player aubridge,x",
        ]
        (home / "config").write_text("\n".join(settings) + "\n")
        options = ";answermode=auto" * bool(says) + ";mediaenc=srtp-mand" * srtp
        (home / "accounts").write_text(f"<sip:agent@127.0.0.1>;regint=0{options}\n")
        self.start("baresip", "-f", home, "-t", 200, *(("-e", f"/dial {dials}") if dials else ()))
        eventually(lambda: dials or _is_bound(port))
        return port

    def kamailio(self, agent_port, certificate):
        """A trunk that asks for a password. Returns its port for UDP and TCP, and its port for TLS."""
        port, tls_port, pem = free_port(), free_port(), self.folder / "trunk.pem"
        certificate.private_key_and_cert_chain_pem.write_to_path(pem)
        (self.folder / "kamailio.cfg").write_text(
            KAMAILIO.format(
                port=port, tls_port=tls_port, agent_port=agent_port, certificate=pem, password=PASSWORD
            )
        )
        self.start(
            "kamailio", "-f", self.folder / "kamailio.cfg", "-DD", "-E", "-Y", self.folder, "-w", self.folder
        )
        eventually(lambda: is_listening(tls_port))
        return port, tls_port
