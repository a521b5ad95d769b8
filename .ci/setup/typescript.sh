# Node and the compiler, for the test of the TypeScript client.
if ! command -v npm >/dev/null; then
    apt-get update -qq
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends nodejs npm >/dev/null
fi
(cd clients/typescript && npm install --no-audit --no-fund --silent)
