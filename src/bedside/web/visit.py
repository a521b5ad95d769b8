"""One request to a page: who makes it, what they typed, and the ways to answer."""

import hashlib
import hmac
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from mimetypes import guess_type
from typing import Annotated, Any
from urllib.parse import quote, unquote

from fastapi import Depends, Query, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import HTMLResponse, RedirectResponse
from starlette.datastructures import FormData, UploadFile

from bedside.api.bodies import MAX_BODY_BYTES, BoundedRequest
from bedside.api.state import Server, ThisServer
from bedside.errors import BadInput, BedsideError, Forbidden
from bedside.service.keys.operations import Caller
from bedside.service.keys.scopes import KeyScope, allows
from bedside.service.paging import MAX_PAGE
from bedside.service.sessions.operations import new_token, signed_in
from bedside.service.workspaces.scope import Workspace
from bedside.web.rendering import templates

ROOT = "/app"
SESSION_COOKIE = "bedside_session"
MAX_UPLOAD_BYTES = 50 * 2**20

_NOTICE_COOKIE = "bedside_notice"
_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "media-src 'self'; connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
    "Referrer-Policy": "same-origin",
}


class NotSignedIn(Exception):
    pass


class FormRefused(Exception):
    def __init__(self, page: Response) -> None:
        self.page = page


def html(template: str, status: int, **context: Any) -> HTMLResponse:
    text = templates.get_template(template).render(**context)
    return HTMLResponse(text.encode(errors="replace"), status, _HEADERS)


def download(content: str | bytes, filename: str) -> Response:
    headers = _HEADERS | {"Content-Disposition": f'attachment; filename="{filename}"'}
    return Response(content, headers=headers, media_type=guess_type(filename)[0] or "text/plain")


@dataclass
class Visit:
    """Before signing in, `token` is known to the browser alone and serves only against forged forms."""

    request: Request
    server: Server
    token: str
    signed_in_as: Caller | None = None
    form: FormData = field(default_factory=FormData)
    error: BedsideError | None = None

    @property
    def caller(self) -> Caller:
        if self.signed_in_as is None:
            raise NotSignedIn
        return self.signed_in_as

    @property
    def workspace(self) -> Workspace:
        return self.caller.workspace

    @property
    def csrf(self) -> str:
        return hashlib.sha256(f"form {self.token}".encode()).hexdigest()

    @property
    def notice(self) -> str:
        return unquote(self.request.cookies.get(_NOTICE_COOKIE, ""))

    def may(self, scope: KeyScope) -> bool:
        return allows(self.caller.scopes, scope)

    def typed(self, name: str) -> str:
        value = self.form.get(name)
        return value.replace("\r\n", "\n").replace("\0", "").strip() if isinstance(value, str) else ""

    def ticked(self, name: str) -> list[str]:
        return [value.replace("\0", "") for value in self.form.getlist(name) if isinstance(value, str)]

    def uploads(self, name: str) -> list[UploadFile]:
        files = [file for file in self.form.getlist(name) if isinstance(file, UploadFile) and file.filename]
        if not files:
            raise BadInput("Choose a file first.")
        return files

    def page(self, template: str, **context: Any) -> Response:
        page = html(template, self.error.http_status if self.error else 200, visit=self, **context)
        if self.notice:
            page.delete_cookie(_NOTICE_COOKIE, ROOT)
        return self._with_token(page)

    def redirect(self, path: str, notice: str = "") -> Response:
        response = RedirectResponse(f"{ROOT}{path}", 303)
        if notice:
            self._set_cookie(response, _NOTICE_COOKIE, quote(notice[:300]))
        return self._with_token(response)

    @contextmanager
    def on_error(self, show_again: Callable[[], Response]) -> Iterator[None]:
        """Answers a refused form with its page, which then has the error and what was typed."""
        try:
            yield
        except BedsideError as error:
            self.error = error
            raise FormRefused(show_again()) from None

    def _with_token(self, response: Response) -> Response:
        if self.request.cookies.get(SESSION_COOKIE) != self.token:
            self._set_cookie(response, SESSION_COOKIE, self.token)
        return response

    def _set_cookie(self, response: Response, name: str, value: str) -> None:
        secure = self.request.url.scheme == "https"
        response.set_cookie(name, value, path=ROOT, httponly=True, samesite="lax", secure=secure)


def visiting(*scopes: KeyScope, signed_in_only: bool = True, max_bytes: int = MAX_BODY_BYTES) -> Any:
    """Every page depends on this. It checks the session and the scopes before it reads a form."""

    async def begin(request: Request, server: ThisServer) -> AsyncIterator[Visit]:
        visit = Visit(request, server, request.cookies.get(SESSION_COOKIE) or new_token())
        visit.signed_in_as = await run_in_threadpool(signed_in, server.database, visit.token)
        if signed_in_only:
            server.rate_limit.admit(str(visit.caller.key_id))
        for scope in scopes:
            visit.caller.require(scope)
        if "\0" in request.scope["path"] or b"%00" in request.scope["query_string"]:
            raise BadInput("There is no such page.")
        if request.method != "POST":
            yield visit
            return
        bounded = BoundedRequest(request.scope, request.receive)
        await bounded.read(max_bytes, parse=None)
        async with bounded.form() as visit.form:
            if not hmac.compare_digest(visit.typed("csrf").encode(errors="replace"), visit.csrf.encode()):
                raise Forbidden(
                    "This form is out of date, or was not sent from Bedside. Reload it and try again."
                )
            yield visit

    return Depends(begin)


Anyone = Annotated[Visit, visiting(signed_in_only=False, max_bytes=2**14)]
Member = Annotated[Visit, visiting()]
Reader = Annotated[Visit, visiting("evals:read")]
Editor = Annotated[Visit, visiting("evals")]
PageNumber = Annotated[int, Query(ge=1, le=MAX_PAGE)]
