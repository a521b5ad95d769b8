"""FDA's National Drug Code Directory, from product.txt and package.txt or from openFDA."""

from collections.abc import Iterator
from datetime import date
from pathlib import PurePath
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from bedside.reading.files import Source
from bedside.reading.table_dates import TableDates
from bedside.reading.tables import Table
from bedside.reference.dataset import Dataset, Edition, Load, date_in_name, tables_in, wrong_files
from bedside.reference.datasets import openfda
from bedside.reference.identifiers import padded_ndc
from bedside.reference.tables import ndc_packages, ndc_products

# It is rebuilt daily, but a listing seldom changes.
HOLDS_FOR_DAYS = 31

_PRODUCTS = {
    "product_id": ["PRODUCTID"],
    "ndc": ["PRODUCTNDC"],
    "labeler": ["LABELERNAME"],
    "brand": ["PROPRIETARYNAME"],
    "suffix": ["PROPRIETARYNAMESUFFIX"],
    "generic": ["NONPROPRIETARYNAME"],
    "form": ["DOSAGEFORMNAME"],
    "substances": ["SUBSTANCENAME"],
    "amounts": ["ACTIVE_NUMERATOR_STRENGTH"],
    "units": ["ACTIVE_INGRED_UNIT"],
    "category": ["MARKETINGCATEGORYNAME"],
    "schedule": ["DEASCHEDULE"],
    "start": ["STARTMARKETINGDATE"],
    "end": ["ENDMARKETINGDATE"],
    "flag": ["NDC_EXCLUDE_FLAG"],
}
_PACKAGES = {
    "product_id": ["PRODUCTID"],
    "ndc": ["NDCPACKAGECODE"],
    "description": ["PACKAGEDESCRIPTION"],
    "end": ["ENDMARKETINGDATE"],
}
# In a whole release, about one product in 400 has no package, and every package has its product.
_MOST_UNMATCHED = 0.02
_CUT_NOTICED_FROM_ROWS = 50
# FDA publishes these beside the directory, in its layout.
_OTHER_LISTS = ("unfinished", "excluded", "compounders")

Row = tuple[Any, ...]


def read(sources: list[Source], load: Load) -> Edition:
    if parts := [source for source in sources if openfda.is_json(source)]:
        day = _read_openfda(parts, load)
    elif products := tables_in(sources, _PRODUCTS, ["product_id", "ndc", "labeler"], literal_quotes=True):
        packages = tables_in(sources, _PACKAGES, ["product_id", "ndc"], literal_quotes=True)
        day = _TextFiles(load).read(products, packages)
    else:
        advice = "Load ndctext.zip, product.txt with package.txt, or openFDA's JSON."
        raise wrong_files(sources, "the NDC Directory's list of products", advice)
    load.details["has_packages"] = ndc_packages.name in load.stored
    return Edition.snapshot(day, holds_for_days=HOLDS_FOR_DAYS)


class _TextFiles:
    def __init__(self, load: Load) -> None:
        self._load = load
        self._product_ids: set[str] = set()
        self._packaged_ids: set[str] = set()
        self._starts: set[str | None] = set()
        # FDA puts each table into a zip twice, as .txt and as .xls.
        self._products_read: set[str] = set()
        self._packages_read: set[tuple[str, str]] = set()

    def read(self, products: list[Table], packages: list[Table]) -> date:
        if self._load.complete and all(map(_other_list, products)):
            self._load.complete = False
            self._load.notes.append(
                f"This is FDA's {_other_list(products[0])} list, not the directory, so an NDC that it lacks "
                "is not taken for a no. The directory is ndctext.zip."
            )
        for table in products:
            self._load.insert(ndc_products, self._products(table))
            self._products_read |= self._product_ids
        for table in packages:
            self._load.insert(ndc_packages, self._packages(table, is_last=table is packages[-1]))
        if not packages:
            self._load.notes.append("package.txt was not among the files, so only products can be looked up.")
        elif self._load.complete:
            self._refuse_unmatched(products[0], self._packaged_ids, self._product_ids, "packaged products")
            self._refuse_unmatched(packages[0], self._product_ids, self._packaged_ids, "products")
        begun = [day for day in self._starts if day and day <= date.today().isoformat()]
        return self._load.dated(date_in_name(products[0].source), max(begun, default=None))

    def _refuse_unmatched(self, table: Table, wanted: set[str], found: set[str], noun: str) -> None:
        missing = len(wanted - found)
        if missing > max(len(wanted) * _MOST_UNMATCHED, _CUT_NOTICED_FROM_ROWS):
            raise self._load.cut_short(table.source.name, f"lacks {missing:,} of the other file's {noun}")

    def _products(self, table: Table) -> Iterator[Row]:
        dates, finished = TableDates(table, ["start", "end"]), _other_list(table) != "unfinished"
        lost_letter = "?" if table.source.is_text and table.source.encoding == "ascii" else "\ufffd"
        for product_id, ndc, labeler, brand, suffix, generic, form, substances, *rest in table:
            if product_id in self._products_read:
                continue
            amounts, units, category, schedule, start, end, flag = rest
            if (ndc9 := padded_ndc(ndc)) is None:
                ndc = product_id.partition("_")[0]
                if (ndc9 := padded_ndc(ndc)) is None:
                    raise table.error("this row has no product NDC, such as 0002-3229.")
                self._load.count("product NDCs that a spreadsheet had changed were restored from PRODUCTID.")
            if lost_letter in labeler:
                self._load.count("labelers are not stored: a letter was lost when the file was saved again.")
                labeler = ""
            self._product_ids.add(product_id)
            self._starts.add(dates[start])
            pairs = zip(amounts.split(";"), units.split(";"), strict=False)
            strengths = "; ".join(f"{amount.strip()} {unit.strip()}".strip() for amount, unit in pairs)
            names = (labeler, f"{brand} {suffix}".strip(), generic, form, substances, strengths)
            status = (dates[start], dates[end], flag.upper() not in ("", "N"), finished)
            yield product_id, ndc9, ndc, *names, category, schedule, *status

    def _packages(self, table: Table, *, is_last: bool) -> Iterator[Row]:
        dates, earlier = TableDates(table, ["end"]), frozenset(self._packages_read)
        for product_id, ndc, description, end in table:
            if (product_id, ndc) in earlier:
                continue
            if not is_last:
                self._packages_read.add((product_id, ndc))
            self._packaged_ids.add(product_id)
            if ndc11 := padded_ndc(ndc):
                yield product_id, ndc11, ndc, description, dates[end]
            else:
                self._load.count(
                    "packages were left out: their code is missing, or a spreadsheet changed it."
                )


def _other_list(products: Table) -> str | None:
    """By the name of the file or its zip. Unfinished drugs, however it is named, have no brand's column."""
    *folders, file = PurePath(products.source.name.lower()).parts
    names = " ".join([file, *(each for each in folders if each.endswith(".zip"))])
    lacks_brands = products.has("generic") and not products.has("brand")
    return next((each for each in _OTHER_LISTS if each in names), "unfinished" if lacks_brands else None)


def _as_day(text: object) -> object:
    return date.fromisoformat(text) if isinstance(text, str) and text else None


_Day = Annotated[date | None, BeforeValidator(_as_day)]


class _Ingredient(openfda.Result):
    name: str = ""
    strength: str = ""


class _Package(openfda.Result):
    package_ndc: str = ""
    description: str = ""
    marketing_end_date: _Day = None


class _Product(openfda.Result):
    product_ndc: str
    product_id: str = ""
    labeler_name: str = ""
    brand_name: str = ""
    generic_name: str = ""
    dosage_form: str = ""
    active_ingredients: list[_Ingredient] = Field(default_factory=list)
    marketing_category: str = ""
    dea_schedule: str = ""
    marketing_start_date: _Day = None
    marketing_end_date: _Day = None
    listing_expiration_date: _Day = None
    finished: bool = True
    packaging: list[_Package] = Field(default_factory=list)


def _read_openfda(parts: list[Source], load: Load) -> date:
    download = openfda.Download(parts, _Product, "a product of the NDC Directory", load)
    day = load.dated(download.published)
    packages: list[Row] = []

    def products() -> Iterator[Row]:
        for product in download:
            if (ndc9 := padded_ndc(product.product_ndc)) is None:
                load.count("products were left out: their NDC is not shaped like one.")
                continue
            product_id = product.product_id or product.product_ndc
            packages.extend(
                (product_id, ndc11, each.package_ndc, each.description, _text(each.marketing_end_date))
                for each in product.packaging
                if (ndc11 := padded_ndc(each.package_ndc))
            )
            yield (
                *(product_id, ndc9, product.product_ndc, product.labeler_name),
                *(product.brand_name, product.generic_name, product.dosage_form),
                "; ".join(each.name for each in product.active_ingredients),
                "; ".join(each.strength for each in product.active_ingredients),
                *(product.marketing_category, product.dea_schedule),
                *(_text(product.marketing_start_date), _text(product.marketing_end_date)),
                *((product.listing_expiration_date or day) < day, product.finished),
            )

    load.insert(ndc_products, products())
    load.insert(ndc_packages, packages)
    return day


def _text(day: date | None) -> str | None:
    return day.isoformat() if day else None


NDC = Dataset("NDC Directory", openfda.LICENSE_TERMS, (ndc_products, ndc_packages), read, usual_rows=110_000)
