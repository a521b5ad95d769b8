"""One reader per published dataset."""

from bedside.reference.dataset import Dataset
from bedside.registry import Registry

DATASETS: Registry[Dataset] = Registry(
    "dataset",
    "bedside.datasets",
    {
        "icd10cm": "bedside.reference.datasets.icd10cm:ICD10CM",
        "hcpcs": "bedside.reference.datasets.hcpcs:HCPCS",
        "ndc": "bedside.reference.datasets.ndc:NDC",
        "rxnorm": "bedside.reference.datasets.rxnorm:RXNORM",
        "shortages": "bedside.reference.datasets.shortages:SHORTAGES",
        "enrollment": "bedside.reference.datasets.enrollment:ENROLLMENT",
        "opt-out": "bedside.reference.datasets.opt_out:OPT_OUT",
        "exclusions": "bedside.reference.datasets.exclusions:EXCLUSIONS",
    },
)
