"""Answers worked out from the publishers' files and a question's wording alone.

This imports nothing from Bedside, so that a fault in a reader cannot hide behind itself.
"""

import csv
import gzip
import json
import re
import zipfile
from collections import defaultdict
from datetime import datetime
from functools import cached_property

import openpyxl

DAY = r"(\d{4}-\d\d-\d\d)"


def rows_of(path):
    with path.open(newline="", encoding="latin-1") as file:
        return list(csv.DictReader(file))


def only(values):
    [value] = set(values)
    return value


def dotted(code):
    return f"{code[:3]}.{code[3:]}".rstrip(".")


def iso(american):
    return datetime.strptime(american, "%m/%d/%Y").date().isoformat()


class RawFiles:
    def __init__(self, data):
        self.data = data

    def answer(self, template, text):
        """Raises unless the files give exactly one."""
        return getattr(self, template.replace("-", "_"))(text)

    @cached_property
    def _order_files(self):
        """The pack is built from the XML, so the order file of 2026 is a second source as well."""
        years, folders = {}, {"2022-10-01": "fy2023", "2023-04-01": "fy2023-april", "2025-10-01": "fy2026"}
        for starts, folder in folders.items():
            with zipfile.ZipFile(only((self.data / "icd10cm" / folder).glob("*.zip"))) as archive:
                name = only(name for name in archive.namelist() if re.search(r"order.20\d\d\.txt", name))
                lines = archive.read(name).decode().splitlines()
            years[starts] = {line[6:13].strip(): (line[14] == "1", line[77:].strip()) for line in lines}
        return years

    def _icd(self, text):
        day = re.search(DAY, text)[1]
        assert "2022-10-01" <= day <= "2023-09-30" or "2025-10-01" <= day <= "2026-09-30"
        code = re.search(r"(?:code|Was) ([A-Z][\w.]+) ", text)
        codes = self._order_files[max(starts for starts in self._order_files if starts <= day)]
        return codes, code and code[1].replace(".", "")

    def icd10cm_billable(self, text):
        codes, code = self._icd(text)
        return codes[code][0]

    def icd10cm_valid(self, text):
        codes, code = self._icd(text)
        assert code not in codes or codes[code][0], "a header is valid in one sense only"
        return code in codes

    def icd10cm_parent(self, text):
        codes, code = self._icd(text)
        assert code in codes
        return dotted(max((code[:end] for end in range(len(code)) if code[:end] in codes), key=len))

    def icd10cm_code(self, text):
        codes, _ = self._icd(text)
        wanted = re.search('"(.*)"', text)[1]
        code = only(code for code, (_, description) in codes.items() if description == wanted)
        assert codes[code][0]
        return dotted(code)

    @cached_property
    def _hcpcs(self):
        book = openpyxl.load_workbook(only((self.data / "hcpcs/2025-10").iterdir()), read_only=True)
        header, *rows = book.worksheets[0].iter_rows(values_only=True)
        book.close()
        return {row[0]: dict(zip(header, row, strict=False)) for row in rows}

    def hcpcs_valid(self, text):
        row, day = self._hcpcs[text.split()[1]], re.search(DAY, text)[1].replace("-", "")
        assert row["ACTION CD"] != "R" and day <= "20251231"
        return str(row["ADD DT"]) <= day <= str(row["TERM DT"] or day)

    def hcpcs_code(self, text):
        wanted = re.search('"(.*)"', text)[1].lower().split()
        return only(
            code
            for code, row in self._hcpcs.items()
            if str(row["LONG DESCRIPTION"]).lower().split() == wanted
        )

    @cached_property
    def _labelers(self):
        def table(name):
            text = gzip.decompress((self.data / "ndc/2019-04-29" / name).read_bytes()).decode("cp1252")
            return (line.split("\t") for line in text.split("\r\n")[1:] if line)

        by_id, by_ndc = {}, defaultdict(list)
        for row in table("product.txt.gz"):
            by_id[row[0]] = row[12]
            by_ndc[row[1]].append(row[12])
        for row in table("package.txt.gz"):
            by_ndc["{:0>5}{:0>4}{:0>2}".format(*row[2].split("-"))].append(by_id.get(row[0]))
        return by_ndc

    def ndc_labeler(self, text):
        return " ".join(only(self._labelers[re.search(r"NDC ([\w-]+)\?", text)[1]]).split())

    def _rrf(self, name):
        return [
            line.split("|")
            for line in (self.data / "rxnorm/2026-11-02_excerpt" / name).read_text().splitlines()
        ]

    def _atom(self, rxcui):
        atoms = (row for row in self._rrf("RXNCONSO.RRF") if (row[0], row[11]) == (rxcui, "RXNORM"))
        return only((row[12], row[14]) for row in atoms if row[12] not in ("SY", "TMSY", "PSN"))

    def rxnorm_tty(self, text):
        return self._atom(re.search(r"RxCUI (\d+)", text)[1])[0]

    def rxnorm_ingredients(self, text):
        """By the inverse relations, which the templates do not use."""
        drug, links = re.search(r"RxCUI (\d+)", text)[1], self._rrf("RXNREL.RRF")
        parts = {row[4] for row in links if (row[0], row[7]) == (drug, "constitutes")}
        found = {row[4] for row in links if row[0] in parts and row[7] == "ingredient_of"}
        return sorted(rxcui for rxcui in found if self._atom(rxcui)[0] == "IN")

    def rxnorm_ingredient_name(self, text):
        return self._atom(only(self.rxnorm_ingredients(text)))[1]

    @cached_property
    def _shortages(self):
        return json.loads(gzip.decompress(only((self.data / "shortages").glob("*.gz")).read_bytes()))

    def shortage_current(self, text):
        assert self._shortages["meta"]["last_updated"] in text
        name = re.search('"(.*)"', text)[1].lower().split()
        rows = (row for row in self._shortages["results"] if row["generic_name"].lower().split() == name)
        return only(row["status"] == "Current" for row in rows)

    def _of_provider(self, rows, text, column="NPI"):
        npi = re.search(r"NPI (\d{10})", text)[1]
        return [row for row in rows if row[column] == npi]

    def _enrollments(self, text):
        return self._of_provider(rows_of(self.data / "ppef/PPEF_relaid_current_header.csv"), text)

    def enrollment_states(self, text):
        return sorted({row["STATE_CD"] for row in self._enrollments(text)})

    def enrollment_count(self, text):
        return len(self._enrollments(text))

    def opt_out_on_date(self, text):
        [row] = self._of_provider(rows_of(self.data / "opt_out/OptOut_relaid_2026.csv"), text, "npi")
        starts, ends, day = (
            iso(row["Optout Effective Date"]),
            iso(row["Optout End Date"]),
            re.search(DAY, text)[1],
        )
        assert day != ends
        return starts <= day < ends

    @cached_property
    def _leie(self):
        return [row for path in (self.data / "leie").glob("*/*.csv") for row in rows_of(path)]

    def exclusion_on_date(self, text):
        rows, day = self._of_provider(self._leie, text), re.search(DAY, text)[1].replace("-", "")
        assert rows and all(row["REINDATE"] != day and not int(row["WAIVERDATE"]) for row in rows)
        begun = {row["EXCLDATE"] for row in rows if row["EXCLDATE"] <= day}
        return bool(begun - {row["EXCLDATE"] for row in rows if "00000000" < row["REINDATE"] < day})

    def exclusion_type(self, text):
        rows = self._of_provider(self._leie, text)
        assert only(row["EXCLDATE"] for row in rows) == re.search(DAY, text)[1].replace("-", "")
        return only(row["EXCLTYPE"].strip() for row in rows)
