"""One reader per published dataset."""

from bedside.reference.dataset import Dataset
from bedside.registry import Registry

DATASETS: Registry[Dataset] = Registry(
    "dataset",
    "bedside.datasets",
    {
        "icd10cm": "bedside.reference.datasets.icd10cm:ICD10CM",
    },
)
