"""Small files in the publishers' layouts. Every name and number in them is invented."""

import csv
import io
import json
import zipfile

from openpyxl import Workbook


def table(rows, separator=",", end="\r\n"):
    text = io.StringIO()
    csv.writer(text, delimiter=separator, lineterminator=end).writerows(rows)
    return text.getvalue()


def workbook(rows):
    book, saved = Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    book.save(saved)
    return saved.getvalue()


def zipped(members):
    saved = io.BytesIO()
    with zipfile.ZipFile(saved, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return saved.getvalue()


def openfda(results, day="2026-06-19", total=None):
    meta = {"last_updated": day, "results": {"total": total or len(results)}}
    return json.dumps({"meta": meta, "results": results})


DIAGNOSES = [
    ("E11", 0, "Type 2 diabetes mellitus"),
    ("E119", 1, "Type 2 diabetes mellitus, no complications"),
    ("U099", 1, "Post COVID-19 condition"),
]


def order_file(codes=DIAGNOSES):
    lines = (f"{n:05} {code:7} {flag} {text:60} {text}\r\n" for n, (code, flag, text) in enumerate(codes, 1))
    return "".join(lines)


HCPCS_HEADER = ["HCPC", "RECID", "LONG DESCRIPTION", "ADD DT", "ACT EFF DT", "TERM DT", "ACTION CD"]
SUPPLIES = [
    HCPCS_HEADER,
    ["   A1", "7", "One dressing", "20020701", "20020701", "", "N"],
    ["J9001", "3", "Injection, examplumab, 1 mg", "20200101", "20250701", "20250630", "N"],
]


def hcpcs_line(code, text, added="20200101", terminated=""):
    return f"{code:>5}001003{text:80}".ljust(268) + f"{added}{added}{terminated:8}N".ljust(52) + "\r\n"


PRODUCTS = [
    ["PRODUCTID", "PRODUCTNDC", "PROPRIETARYNAME", "LABELERNAME", "STARTMARKETINGDATE"],
    ["0009-2010_a", "0009-2010", "Exampla", "Müller’s Remedies, Inc.", "20260105"],
]
PACKAGES = [["PRODUCTID", "NDCPACKAGECODE"], ["0009-2010_a", "0009-2010-01"]]


def atom(rxcui, tty, name, source="RXNORM", suppressed="N"):
    return f"{rxcui}|ENG||||||1|1|{rxcui}||{source}|{tty}|{rxcui}|{name}||{suppressed}|4096|\n"


def link(subject, relation, target, source="RXNORM"):
    return f"{target}||CUI|RO|{subject}||CUI|{relation}|1||{source}|||||4096|\n"


ATOMS = "".join(
    [
        atom(1, "IN", "alphacillin"),
        atom(2, "IN", "betamycin"),
        atom(3, "IN", "gammapril"),
        atom(11, "SCDC", "alphacillin 5 MG"),
        atom(12, "SCDC", "betamycin 1 MG"),
        atom(20, "SCD", "alphacillin 5 MG / betamycin 1 MG Oral Tablet"),
        atom(30, "BN", "Duo"),
        atom(40, "SBD", "alphacillin 5 MG Oral Tablet [Duo]"),
        atom(50, "GPCK", "{28 (alphacillin 5 MG / betamycin 1 MG Oral Tablet) } Pack"),
        atom(60, "MIN", "alphacillin / betamycin"),
        atom(70, "SCD", "withdrawn drug", suppressed="O"),
        atom(80, "BD", "a private source's wording", source="MMSL"),
    ]
)
LINKS = "".join(
    [
        link(11, "has_ingredient", 1),
        link(12, "has_ingredient", 2),
        link(20, "consists_of", 11),
        link(20, "consists_of", 12),
        link(20, "has_ingredient", 3, source="MTHSPL"),
        link(30, "tradename_of", 1),
        link(30, "tradename_of", 3),
        link(40, "consists_of", 11),
        link(40, "has_ingredient", 30),
        link(50, "contains", 20),
        link(60, "has_part", 1),
        link(60, "has_part", 2),
    ]
)

SHORTAGES = [
    ["Generic Name", "Company Name", "Status", "Date of Update", "Presentation"],
    ["Alphacillin Injection", "Acme", "Current", "05/13/2026", "Vial (NDC 0009-2010-01)"],
    ["Betamycin Tablet", "Acme", "Resolved", "05/04/2026", "Bottle"],
]
ENROLLMENTS = [
    [
        "NPI",
        "MULTIPLE_NPI_FLAG",
        "ENRLMT_ID",
        "PROVIDER_TYPE_CD",
        "PROVIDER_TYPE_DESC",
        "STATE_CD",
        "LAST_NAME",
    ],
    ["1000000004", "Y", "O1", "12-70", "PART B SUPPLIER", "NY", "PEÑAFIEL"],
    ["1000000012", "N", "I2", "33-88", "ORDER AND REFERRING ONLY - UNKNOWN", "VT", "QUORBLE"],
]
ADDITIONAL_NPIS = [["ENRLMT_ID", "NPI"], ["O1", "1000000020"]]
OPT_OUTS = [
    ["npi", "Optout Effective Date", "Optout End Date", "Last updated", "Last Name"],
    ["1000000004", "03/04/2024", "03/04/2028", "07/15/2026", "QUORBLE"],
    ["1000000012", "07/01/2024", "07/01/2026", "07/15/2024", "QUORBLE"],
]
EXCLUSION_HEADER = ["NPI", "EXCLTYPE", "EXCLDATE", "REINDATE", "LASTNAME"]
EXCLUSIONS = [
    EXCLUSION_HEADER,
    ["1000000004", "1128a1", "20260120", "00000000", "QUORBLE"],
    ["0000000000", "1128b4", "20260120", "00000000", "QUORBLE"],
]
