# The speech and SIP extras, and the other people's programs that the voice lines are proved against.
(
    if ! command -v sipp >/dev/null; then
        apt-get update -qq
        DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
            baresip-core sip-tester kamailio kamailio-tls-modules >/dev/null
    fi
) &
programs=$!

make .venv/installed-dev
.venv/bin/python -m pip install --quiet --editable '.[voice,sip]' uv
# Pipecat's dependencies clash with ours.
.venv/bin/uv venv --quiet --allow-existing --python .venv/bin/python .venv/pipecat
.venv/bin/uv pip install --quiet --python .venv/pipecat/bin/python \
    'pipecat-ai[websocket]==1.15.0' fastapi httpx jsonschema python-multipart rich scipy twilio uvicorn
# Only its protocol layer is used, which needs no PyTorch.
.venv/bin/uv pip install --quiet --python .venv/pipecat/bin/python --no-deps speech-to-speech==1.1.0
export PIPECAT_PYTHON=$PWD/.venv/pipecat/bin/python
wait "$programs"
