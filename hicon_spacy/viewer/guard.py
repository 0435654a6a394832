"""Keeping other web sites away from the server, and other sites' content off the page."""

from collections.abc import Collection
from ipaddress import ip_address
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

# Room for the longest texts, even with every character escaped.
LARGEST_BODY = 1_000_000
TOO_LARGE = f"The request is larger than the limit of {LARGEST_BODY:,} bytes."
HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}


def refusal(status: int, message: str) -> JSONResponse:
    return JSONResponse({"error": message}, status)


class Guard:
    def __init__(self, app: ASGIApp, names: Collection[str]) -> None:
        self._app, self._names = app, {"localhost", *map(str.lower, names)}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(HEADERS)
            await send(message)

        refused = self._refusal(scope) if scope["type"] == "http" else None
        await (refused or self._app)(scope, receive, send_with_headers)

    def _refusal(self, scope: Scope) -> JSONResponse | None:
        headers = Headers(scope=scope)
        host = headers.get("host", "")
        if not self._is_own(host):
            return refusal(400, "Unknown host name. Use the address that `hicon serve` printed.")
        if headers.get("origin", f"//{host}").partition("//")[2] != host:
            return refusal(403, "Requests from other web sites are refused.")
        if scope["method"] != "POST":
            return None
        if int(headers.get("content-length", 0)) > LARGEST_BODY:
            return refusal(413, TOO_LARGE)
        if headers.get("content-type", "").partition(";")[0].strip().lower() != "application/json":
            return refusal(415, "Send JSON, with the header `Content-Type: application/json`.")
        return None

    def _is_own(self, host: str) -> bool:
        """Any site can point its own name at this machine, but it cannot pose as an address."""
        try:
            name = urlsplit(f"//{host}").hostname or ""
            return name in self._names or bool(ip_address(name))
        except ValueError:
            return False
