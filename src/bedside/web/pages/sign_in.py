from fastapi import APIRouter, Response

from bedside.service.sessions import operations
from bedside.web.complaints import beside
from bedside.web.visit import ROOT, Anyone

router = APIRouter()


@router.get("/sign-in")
def sign_in_form(visit: Anyone, ended: bool = False) -> Response:
    return visit.page("sign_in.html", is_first=not operations.has_any_key(visit.server.database), ended=ended)


@router.post("/sign-in")
def sign_in(visit: Anyone, next: str = "") -> Response:
    with visit.on_error(lambda: sign_in_form(visit)), beside("key"):
        visit.token = operations.sign_in(visit.server.database, visit.typed("key"))
    return visit.redirect(next.removeprefix(ROOT) if next.startswith(f"{ROOT}/") else "/")


@router.post("/sign-out")
def sign_out(visit: Anyone) -> Response:
    operations.sign_out(visit.server.database, visit.token)
    visit.token = operations.new_token()
    return visit.redirect("/sign-in", "You are signed out.")
