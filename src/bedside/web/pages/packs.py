from datetime import date
from typing import Annotated

from fastapi import APIRouter, Response

from bedside.errors import NotFound
from bedside.packs.catalogue import PACKS
from bedside.reference.releases import releases
from bedside.service.packs.operations import get_pack, list_packs
from bedside.service.packs.runs import get_pack_run, list_pack_runs, pack_of, wrong_answers
from bedside.service.paging import Page
from bedside.web.visit import PageNumber, Visit, visiting

router = APIRouter()

PackReader = Annotated[Visit, visiting("eval-packs")]

QUESTIONS_ON_A_PAGE = 50


@router.get("/packs")
def packs_page(visit: PackReader, page: PageNumber = 1) -> Response:
    packs, shown = list_packs(visit.workspace), Page(page, 20)
    loaded = releases(visit.workspace.database)
    datasets = {
        name: sorted((each for each in loaded if each.dataset == name), key=lambda each: each.effective)
        for kind in PACKS.values()
        for name in kind.datasets
    }
    runs, total = list_pack_runs(visit.workspace, shown)
    return visit.page(
        "packs.html", packs=packs, datasets=datasets, today=date.today(), runs=runs, total=total, page=shown
    )


@router.get("/packs/{name}/{version}")
def pack_page(visit: PackReader, name: str, version: str, page: PageNumber = 1) -> Response:
    return visit.page(
        "pack.html", pack=get_pack(visit.workspace, name, version), page=Page(page, QUESTIONS_ON_A_PAGE)
    )


@router.get("/pack-runs/{run_id}")
def pack_run_page(visit: PackReader, run_id: str, tag: str = "", page: PageNumber = 1) -> Response:
    run = get_pack_run(visit.workspace, run_id)
    if tag and tag not in run.by_tag:
        raise NotFound(f'This run has no question with the tag "{tag[:80]}".')
    wrong = [pair for pair in wrong_answers(pack_of(visit.workspace, run), run) if tag in ("", *pair[0].tags)]
    return visit.page("pack_run.html", run=run, wrong=wrong, tag=tag, page=Page(page, QUESTIONS_ON_A_PAGE))
