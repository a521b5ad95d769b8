"""Small invented releases in the publishers' layouts, with the cases that the real excerpts lack."""

import json
from datetime import date

from bedside.reference.loading import load

DAY = date(2026, 6, 1)


def npi(number):
    """With its check digit."""
    digits = f"80840{199_000_000 + number}"
    total = sum(sum(divmod(int(digit) * (2 - place % 2), 10)) for place, digit in enumerate(digits[::-1]))
    return f"{digits[5:]}{-total % 10}"


def order_file(codes):
    return "".join(
        f"{number:05} {code:<7} {billable:d} {text:<60} {text}\r\n"
        for number, (code, (billable, text)) in enumerate(codes.items(), 1)
    )


ICD_2030 = {
    "B88": (False, "Other infestations"),
    "B880": (True, "Other acariasis"),
    "E11": (False, "Type 2 diabetes mellitus"),
    "E119": (True, "Type 2 diabetes mellitus without complications"),
    "S301": (False, "Contusion of abdominal wall"),
    "S301XXA": (True, "Contusion of abdominal wall, initial encounter"),
    "U099": (True, "Post COVID-19 condition, unspecified"),
}
ICD_2031 = {code: row for code, row in ICD_2030.items() if code != "S301XXA"} | {
    "B880": (False, "Acariasis"),
    "B8809": (True, "Other acariasis"),
}


def _table(header, rows, separator=","):
    return "".join(separator.join(row) + "\r\n" for row in [header.split(","), *rows])


def _hcpcs():
    header = "HCPC,SEQNUM,RECID,LONG DESCRIPTION,SHORT DESCRIPTION,COV,ADD DT,ACT EFF DT,TERM DT,ACTION CD"
    rows = [
        ("A0021", "Ambulance outside state", "I", "19850101", "19960910", "", "N"),
        ("C9014", "Injection of examplase", "C", "20180101", "20260401", "20260331", "D"),
        ("G0914", "Survey not completed", "C", "20120101", "20120101", "", "N"),
        ("G0917", "Survey not completed", "C", "20120101", "20120101", "", "N"),
        ("J0567", "Injection of examplase", "C", "20260401", "20260401", "", "A"),
        ("J0570", "Implant", "C", "20170101", "20260401", "", "R"),
        ("V5364", "Dysphagia screening", "I", "19900101", "19900101", "", "N"),
    ]
    return _table(header, [(code, "00100", "3", text, text, *rest) for code, text, *rest in rows])


def _ndc():
    header = (
        "PRODUCTID,PRODUCTNDC,PRODUCTTYPENAME,PROPRIETARYNAME,NONPROPRIETARYNAME,DOSAGEFORMNAME,"
        "STARTMARKETINGDATE,MARKETINGCATEGORYNAME,LABELERNAME,NDC_EXCLUDE_FLAG"
    )
    products = [
        ("0001-0001", "Acme Labs, Inc.", "N"),
        ("0002-0001", "Twice Spelt Inc.", "N"),
        ("0002-0002", "Twice Speld Inc.", "N"),
        ("0003-0001", "Listed Twice LLC", "N"),
        ("0003-0001", "Listed Twice LLC", "N"),
        ("0004-0001", "Expired Co", "E"),
        ("99999-001", "Zenith Remedies", "N"),
    ]
    ids = [f"{ndc}_{number}" for number, (ndc, _, _) in enumerate(products)]
    usual = ("HUMAN PRESCRIPTION DRUG", "Brand", "generic", "TABLET", "20200101", "ANDA")
    rows = [(key, ndc, *usual, *rest) for key, (ndc, *rest) in zip(ids, products, strict=True)]
    packages = [(key, ndc, f"{ndc}-10", "1 BOTTLE") for key, ndc, *_ in rows]
    return {
        "product.txt": _table(header, rows, "\t"),
        "package.txt": _table("PRODUCTID,PRODUCTNDC,NDCPACKAGECODE,PACKAGEDESCRIPTION", packages, "\t"),
    }


def _rxnorm():
    concepts = {
        "101": ("IN", "alphamine"),
        "102": ("IN", "betazole"),
        "103": ("PIN", "alphamine hydrochloride"),
        "104": ("BN", "Duo"),
        "201": ("SCDC", "alphamine hydrochloride 5 MG"),
        "202": ("SCDC", "betazole 10 MG"),
        "301": ("SCD", "alphamine hydrochloride 5 MG Oral Tablet"),
        "302": ("SBD", "alphamine hydrochloride 5 MG / betazole 10 MG Oral Tablet [Duo]"),
        "303": ("SCD", "betazole 10 MG / gammacin 1 MG Oral Tablet"),
    }
    links = [
        ("201", "has_ingredient", "ingredient_of", "101"),
        ("201", "has_precise_ingredient", "precise_ingredient_of", "103"),
        ("202", "has_ingredient", "ingredient_of", "102"),
        ("301", "consists_of", "constitutes", "201"),
        ("302", "consists_of", "constitutes", "201"),
        ("302", "consists_of", "constitutes", "202"),
        ("302", "has_ingredient", "ingredient_of", "104"),
        ("303", "consists_of", "constitutes", "202"),
    ]
    row = "{}||CUI|RO|{}||CUI|{}|1||RXNORM|||||4096|\n".format
    return {
        "RXNCONSO.RRF": "".join(
            f"{key}|ENG||||||9{key}||{key}||RXNORM|{tty}|{key}|{name}||N|4096|\n"
            for key, (tty, name) in concepts.items()
        ),
        "RXNREL.RRF": "".join(row(to, of, verb) + row(of, to, inverse) for of, verb, inverse, to in links),
    }


def _shortages():
    listed = [
        ("Alphamine 5% Injection", "Current"),
        ("Alphamine 50% Injection", "Resolved"),
        ("Betazole, Buffered Tablet", "Current"),
        ("Gammacin Tablet", "To Be Discontinued"),
        ("Mixed Tablet", "Current"),
        ("Mixed Tablet", "To Be Discontinued"),
    ]
    usual = {"company_name": "Acme", "presentation": "1 vial", "update_date": "05/01/2026"}
    records = [
        {"generic_name": name, "status": status, "availability": "Available", **usual}
        for name, status in listed
    ]
    return json.dumps(
        {"meta": {"last_updated": str(DAY), "results": {"total": len(records)}}, "results": records}
    )


def _enrollment():
    header = "NPI,PECOS_ASCT_CNTL_ID,ENRLMT_ID,PROVIDER_TYPE_CD,PROVIDER_TYPE_DESC,STATE_CD"
    states = [(1, "NY"), (1, "NY"), (1, "CT"), (2, "OR"), (3, "IN"), (3, "OK")]
    rows = [
        (npi(who), "0446162697", f"I2020010100000{number}", "14-08", "PRACTITIONER", state)
        for number, (who, state) in enumerate(states)
    ]
    return _table(header, rows)


def _opt_out():
    periods = [
        (11, "01/15/2024", "01/15/2028"),
        (12, "02/18/2016", "02/18/2024"),
        (13, "05/20/2024", "05/20/2026"),  # it may have renewed since
        (14, "07/15/2026", "07/15/2028"),
    ]
    header = "npi,Specialty,Optout Effective Date,Optout End Date,State Code"
    return _table(header, [(npi(who), "Psychiatry", *days, "NY") for who, *days in periods])


def _exclusions():
    header, never = "NPI,STATE,EXCLTYPE,EXCLDATE,REINDATE,WAIVERDATE,WVRSTATE", "00000000"
    listed = [
        (npi(21), "TX", "1128a1", "20200319", never, never, ""),
        (npi(22), "PR", "1128a1", "20140428", never, "20150101", "PR"),
        *[("0000000000", "FL", "1128b4", "20100120", never, never, "")] * 40_000,
    ]
    reinstated = [
        (npi(23), "AL", "1128b4", "20160218", "20260511", never, ""),
        (npi(24), "AL", "1128b14", "20260520", "20260520", never, ""),
    ]
    return _table(header, listed), _table(header, reinstated)


def load_texts(database, folder, dataset, texts, effective=DAY):
    folder.mkdir(parents=True, exist_ok=True)
    for name, text in texts.items():
        (folder / name).write_text(text, newline="")
    load(database, dataset, [folder / name for name in texts], effective)


def load_everything(database, folder):
    """ICD-10-CM is left to the release that is installed with Bedside."""
    full_list, reinstated = _exclusions()
    load_texts(database, folder, "hcpcs", {"hcpcs.csv": _hcpcs()}, date(2026, 4, 1))
    load_texts(database, folder, "ndc", _ndc())
    load_texts(database, folder, "rxnorm", _rxnorm())
    load_texts(database, folder, "shortages", {"shortages.json": _shortages()})
    load_texts(database, folder, "enrollment", {"enrollment.csv": _enrollment()})
    load_texts(database, folder, "opt-out", {"opt-out.csv": _opt_out()})
    load_texts(database, folder, "exclusions", {"2605REIN.csv": reinstated}, None)
    load_texts(database, folder, "exclusions", {"UPDATED.csv": full_list})
