"""One file for each group of pages. They read a form, call an operation, and show its answer."""

GROUPS = (
    "sign_in agents suites scenarios criteria runs calls production monitoring imports packs access".split()
)
