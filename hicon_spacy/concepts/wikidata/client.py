"""A polite client of Wikidata's Action API."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from http.client import IncompleteRead
from time import monotonic, sleep
from typing import Any

import requests
from urllib3.exceptions import InvalidHeader
from urllib3.util import Retry

from ... import __version__
from ...errors import HiconError
from .replies import ITEM_ID, LANGUAGES, Entity, candidates, read_entity
from .settings import Settings

BATCH, HITS, MAX_LAG = 50, 20, 5
# In seconds, but for the retries. The pause doubles with each one.
TIMEOUT, RETRIES, FIRST_PAUSE, LONGEST_PAUSE = 30, 4, 5, 300
PASSING_STATUSES = (429, 500, 502, 503, 504)
PASSING_ERRORS = ("maxlag", "ratelimited", "readonly", "internal_api_error")
# By URL. The pace holds for the process, however many clients it makes.
_last_request: dict[str, float] = {}


class Refusal(HiconError):
    """An error inside a reply."""

    def __init__(self, url: str, error: dict[str, Any]) -> None:
        super().__init__(f"{url} refused a request: {error.get('code')}: {error.get('info')}")
        self.is_bad_id, self.id = error.get("code") == "no-such-entity", error.get("id")


class PassingFault(Exception):
    """Worth another try, after `wait` seconds if the server has named them."""

    def __init__(self, cause: str, response: requests.Response | None = None) -> None:
        super().__init__(cause)
        self.wait: float | None = None
        if response is not None and "Retry-After" in response.headers:
            with suppress(InvalidHeader):
                self.wait = Retry().parse_retry_after(response.headers["Retry-After"])


class Client:
    def __init__(self, settings: Settings) -> None:
        self.url, self.interval = settings.url, settings.interval
        contact = f" ({settings.contact})" if settings.contact else ""
        self.session = requests.Session()
        self.session.headers["User-Agent"] = (
            f"en_hicon/{__version__}{contact} {requests.utils.default_user_agent()}"
        )

    def close(self) -> None:
        self.session.close()

    def search(self, name: str) -> list[str]:
        """The ids of the items that may have this label or alias, best first."""
        with self._understood():
            reply = self._call(
                action="wbsearchentities", search=name, language="en", type="item", limit=HITS
            )
            return candidates(reply, name)

    def entities(self, ids: Iterable[str]) -> Iterator[dict[str, Entity | None]]:
        """A batch at a time, by the id asked for. None where there is no such item."""
        # One malformed id would fail its whole batch.
        valid = list(filter(ITEM_ID.fullmatch, dict.fromkeys(ids)))
        for start in range(0, len(valid), BATCH):
            yield self._batch(valid[start : start + BATCH])

    def _batch(self, ids: list[str]) -> dict[str, Entity | None]:
        try:
            with self._understood():
                found = self._call(
                    action="wbgetentities",
                    ids="|".join(ids),
                    props="labels|aliases|claims|sitelinks",
                    languages="|".join(LANGUAGES),
                )["entities"]
                entities = {qid: read_entity(found[qid]) for qid in ids if qid in found}
        except Refusal as refusal:
            if not refusal.is_bad_id:
                raise
            if len(ids) == 1:
                return {ids[0]: None}
            # Older servers do not say which id it was.
            first = [refusal.id] if refusal.id in ids else ids[: len(ids) // 2]
            return self._batch(first) | self._batch([qid for qid in ids if qid not in first])
        if not entities:
            raise HiconError(f"{self.url} sent none of the items asked for, such as {ids[0]}.")
        # An id that is left out, as from an overlong reply, is not known to be missing.
        rest = [qid for qid in ids if qid not in entities]
        return entities | self._batch(rest) if rest else entities

    @contextmanager
    def _understood(self) -> Iterator[None]:
        try:
            yield
        except (AttributeError, KeyError, TypeError) as error:
            raise HiconError(
                f"{self.url} sent a reply of an unknown shape. Is it Wikidata's api.php?"
            ) from error

    def _call(self, **query: str | int) -> Any:
        """urllib3 cannot do the retrying: it sees no error in HTTP 200, and keeps no pace."""
        retries = 0
        while True:
            try:
                return self._try(query)
            except PassingFault as fault:
                pause = max(fault.wait or 0, FIRST_PAUSE * 2**retries)
                if pause > LONGEST_PAUSE:
                    raise HiconError(
                        f"{self.url} asks for a pause of {pause:.0f} s ({fault}). Try again then."
                    ) from fault
                if retries == RETRIES:
                    raise HiconError(
                        f"{self.url} failed {retries + 1} times: {fault}. Try again later."
                    ) from fault
            sleep(pause)
            retries += 1

    def _try(self, query: dict[str, str | int]) -> Any:
        response = self._send(query | {"format": "json", "maxlag": MAX_LAG})
        status = f"HTTP {response.status_code} {response.reason}"
        if response.status_code in PASSING_STATUSES:
            raise PassingFault(status, response)
        if not response.ok:
            hint = "Give a contact address." if response.status_code == 403 else "Check the URL."
            raise HiconError(f"{self.url} answered {status}. {hint}")
        try:
            reply = response.json()
        except ValueError as error:
            if response.text.lstrip()[:1] in ("{", ""):
                raise PassingFault("the reply was cut off") from error
            raise HiconError(f"{self.url} sent no JSON. Is it Wikidata's api.php?") from error
        if (refusal := reply.get("error")) is None:
            return reply
        if refusal["code"].startswith(PASSING_ERRORS):
            raise PassingFault(f"{refusal['code']}: {refusal.get('info')}", response)
        raise Refusal(self.url, refusal)

    def _send(self, query: dict[str, str | int]) -> requests.Response:
        if self.url in _last_request:
            sleep(max(_last_request[self.url] + self.interval - monotonic(), 0))
        _last_request[self.url] = monotonic()
        try:
            return self.session.get(self.url, params=query, timeout=TIMEOUT)
        except requests.RequestException as error:
            cause: BaseException = error
            while deeper := cause.__cause__ or cause.__context__:
                cause = deeper
            if isinstance(cause, TimeoutError):
                raise PassingFault(f"no answer within {TIMEOUT} s") from error
            if isinstance(cause, ConnectionResetError | IncompleteRead):
                raise PassingFault("the connection was cut") from error
            raise HiconError(
                f"Cannot reach {self.url}: {cause}. Check the network and the URL."
            ) from error
