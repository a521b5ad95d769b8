"""One request to a page: who makes it, what they typed, and the ways to answer."""

import hashlib
import hmac
import re
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import cached_property
from mimetypes import guess_type
from typing import Annotated, Any
from urllib.parse import quote, unquote

from fastapi import Depends, Query, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import HTMLResponse, RedirectResponse
from starlette.datastructures import FormData, UploadFile

from bedside.api.bodies import MAX_BODY_BYTES, BoundedRequest
from bedside.api.state import Server, ThisServer
from bedside.errors import BadInput, BedsideError, Forbidden, Unauthorized
from bedside.service.keys.operations import Caller
from bedside.service.keys.scopes import KeyScope, allows
from bedside.service.paging import MAX_PAGE
from bedside.service.sessions.operations import new_token, sign_in, signed_in
from bedside.service.workspaces.scope import Workspace
from bedside.web.complaints import Complaints
from bedside.web.rendering import templates
from bedside.web.repeats import Answered, Sending

ROOT = "/app"
SESSION_COOKIE = "bedside_session"
MAX_UPLOAD_BYTES = 50 * 2**20
# Of a form that arrives after its session has ended, and so from anyone.
MAX_KEPT_BYTES = 2**20

_NOTICE_COOKIE = "bedside_notice"
_SESSION_ENDED = "The session in which you opened this form has ended, so nothing is saved yet."
_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "media-src 'self'; connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
    "Referrer-Policy": "same-origin",
}


class NotSignedIn(Exception):
    pass


def html(template: str, status: int, **context: Any) -> HTMLResponse:
    text = templates.get_template(template).render(**context)
    return HTMLResponse(text.encode(errors="replace"), status, _HEADERS)


def without_host(address: str) -> str:
    return re.sub(r"^\w+://[^/]*", "", address)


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
    # Fields that someone else changed and this visitor did not. A refused form shows them as stored.
    overtaken: set[str] = field(default_factory=set)
    sending: Sending = field(default_factory=Sending)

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

    @property
    def address(self) -> str:
        return without_host(str(self.request.url))

    @property
    def query(self) -> str:
        return self.request.url.query

    @property
    def filters(self) -> str:
        """The query without its page, to be carried along and brought back to a list."""
        return self.request.url.remove_query_params("page").query

    @property
    def is_in_background(self) -> bool:
        """The request is one that an open page makes by itself."""
        return "hx-request" in self.request.headers

    @cached_property
    def complaints(self) -> Complaints:
        return Complaints(self.error)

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
        # htmx shows only a page that comes with a status of success.
        status = self.error.http_status if self.error and not self.is_in_background else 200
        page = html(template, status, visit=self, **context)
        if self.notice:
            page.delete_cookie(_NOTICE_COOKIE, ROOT)
        return self._as_answer(page)

    def redirect(self, path: str, notice: str = "") -> Response:
        response = RedirectResponse(f"{ROOT}{path}", 303)
        if notice:
            self._set_cookie(response, _NOTICE_COOKIE, quote(notice[:300]))
        return self._as_answer(response)

    @contextmanager
    def on_error(self, show_again: Callable[[], Response]) -> Iterator[None]:
        """Answers a refused form with its page, which then has the error and what was typed."""
        try:
            yield
        except BedsideError as error:
            self.error = error
            raise Answered(show_again()) from None

    def _as_answer(self, response: Response) -> Response:
        if self.request.cookies.get(SESSION_COOKIE) != self.token:
            self._set_cookie(response, SESSION_COOKIE, self.token)
        self.sending.answer = response
        return response

    def _set_cookie(self, response: Response, name: str, value: str) -> None:
        secure = self.request.url.scheme == "https"
        response.set_cookie(name, value, path=ROOT, httponly=True, samesite="lax", secure=secure)


def visiting(*scopes: KeyScope, signed_in_only: bool = True, max_bytes: int = MAX_BODY_BYTES) -> Any:
    """Every page depends on this. It checks the session, the scopes and the form's token."""

    async def begin(request: Request, server: ThisServer) -> AsyncIterator[Visit]:
        visit = Visit(request, server, request.cookies.get(SESSION_COOKIE) or new_token())
        visit.signed_in_as = await run_in_threadpool(signed_in, server.database, visit.token)
        is_late = signed_in_only and visit.signed_in_as is None and _can_be_kept(visit)
        if signed_in_only and not is_late:
            _admit(visit, scopes)
        if "\0" in request.scope["path"] or b"%00" in request.scope["query_string"]:
            raise BadInput("There is no such page.")
        if request.method != "POST":
            yield visit
            return
        bounded = BoundedRequest(request.scope, request.receive)
        await bounded.read(max_bytes, parse=None)
        async with bounded.form(max_part_size=max_bytes) as visit.form:
            if not hmac.compare_digest(visit.typed("csrf").encode(errors="replace"), visit.csrf.encode()):
                raise _without_token(visit, signed_in_only)
            if is_late:
                await run_in_threadpool(_sign_in_again, visit, scopes)
            sender = f"{visit.caller.key_id if signed_in_only else visit.token} {visit.address}"
            async with request.app.state.repeats.once(sender, visit.form) as visit.sending:
                yield visit

    return Depends(begin)


def _admit(visit: Visit, scopes: tuple[KeyScope, ...]) -> None:
    visit.server.rate_limit.admit(str(visit.caller.key_id))
    for scope in scopes:
        visit.caller.require(scope)


def _can_be_kept(visit: Visit) -> bool:
    size = visit.request.headers.get("content-length", "")
    is_small = size.isdecimal() and int(size) <= MAX_KEPT_BYTES
    return visit.request.method == "POST" and is_small and not visit.is_in_background


def _without_token(visit: Visit, signed_in_only: bool) -> Exception:
    """A form of an earlier session is offered again, but only if the browser says that it is Bedside's."""
    headers, site = visit.request.headers, visit.request.base_url
    is_own = headers.get("sec-fetch-site") == "same-origin" or (
        headers.get("origin") == f"{site.scheme}://{site.netloc}"
    )
    if signed_in_only and is_own:
        visit.error = Forbidden(_SESSION_ENDED)
        return Answered(_offer_again(visit))
    if signed_in_only and visit.signed_in_as is None:
        return NotSignedIn()
    return Forbidden("This form is out of date, or was not sent from Bedside. Reload it and try again.")


def _sign_in_again(visit: Visit, scopes: tuple[KeyScope, ...]) -> None:
    with visit.on_error(lambda: _offer_again(visit)):
        if not visit.typed("signInKey"):
            raise Unauthorized(_SESSION_ENDED)
        token = sign_in(visit.server.database, visit.typed("signInKey"))
        caller = signed_in(visit.server.database, token)
        _admit(replace(visit, signed_in_as=caller), scopes)
    visit.token, visit.signed_in_as = token, caller


def _offer_again(visit: Visit) -> Response:
    kept = [item for item in visit.form.multi_items() if item[0] not in ("csrf", "once", "signInKey")]
    visit.form = FormData(kept)
    return visit.page("resend.html", kept=kept)


Anyone = Annotated[Visit, visiting(signed_in_only=False, max_bytes=2**14)]
Member = Annotated[Visit, visiting()]
Reader = Annotated[Visit, visiting("evals:read")]
Editor = Annotated[Visit, visiting("evals")]
PageNumber = Annotated[int, Query(ge=1, le=MAX_PAGE)]
