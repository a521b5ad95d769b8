import re

from fastapi import APIRouter, Response

from bedside.service.sessions import operations
from bedside.web.visit import ROOT, Anyone

router = APIRouter()


@router.get("/sign-in")
def sign_in_form(visit: Anyone) -> Response:
    return visit.page("sign_in.html", is_first=not operations.has_any_key(visit.server.database))


@router.post("/sign-in")
def sign_in(visit: Anyone, next: str = "") -> Response:
    with visit.on_error(lambda: sign_in_form(visit)):
        visit.token = operations.sign_in(visit.server.database, visit.typed("key"))
    own_page = re.fullmatch(rf"{ROOT}(/[\w/-]*)", next, re.ASCII)
    return visit.redirect(own_page[1] if own_page else "/")


@router.post("/sign-out")
def sign_out(visit: Anyone) -> Response:
    operations.sign_out(visit.server.database, visit.token)
    visit.token = operations.new_token()
    return visit.redirect("/sign-in", "You are signed out.")
