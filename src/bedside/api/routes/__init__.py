"""One file per resource, each with a `router` made by `bedside.api.routing.keyed_router`."""

ROUTERS = [
    "bedside.api.routes.eval_packs:router",
    "bedside.api.routes.keys:router",
    "bedside.api.routes.reference:router",
    "bedside.api.routes.reviews:router",
]
