from typing import Annotated

from fastapi import APIRouter, Response

from bedside.service.access.operations import list_accesses
from bedside.service.paging import Page
from bedside.web.visit import PageNumber, Visit, visiting

router = APIRouter()


@router.get("/access-log")
def access_log(visit: Annotated[Visit, visiting("keys")], page: PageNumber = 1) -> Response:
    shown = Page(page, 50)
    with visit.workspace.read() as scope:
        return visit.page("access_log.html", log=list_accesses(scope, shown), page=shown)
