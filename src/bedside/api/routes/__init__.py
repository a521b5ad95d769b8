"""One file per resource, each with a `router` made by `bedside.api.routing.keyed_router`."""

ROUTERS = [
    "bedside.api.routes.eval_packs:router",
    "bedside.api.routes.agents:router",
    "bedside.api.routes.suites:router",
    "bedside.api.routes.scenarios:router",
    "bedside.api.routes.runs:router",
    "bedside.api.routes.calls:router",
    "bedside.api.routes.imports:router",
    "bedside.api.routes.recordings:router",
    "bedside.api.routes.webhooks:router",
    "bedside.api.routes.keys:router",
    "bedside.api.routes.reference:router",
    "bedside.api.routes.reviews:router",
]
