"""Whether and how names are looked up on Wikidata."""

from dataclasses import dataclass
from enum import StrEnum
from urllib.parse import urlsplit

from ...errors import HiconError

URL = "https://www.wikidata.org/w/api.php"
# Requests a minute. Wikimedia allows few to a client that gives no contact.
PACE, ANONYMOUS_PACE = 120, 10


class Mode(StrEnum):
    off = "off"
    cache = "cache"  # only what was fetched before
    fetch = "fetch"


@dataclass(frozen=True)
class Settings:
    mode: str = Mode.off
    url: str = URL
    contact: str = ""  # an e-mail or web address, for the User-Agent
    cache: str = ""  # a folder; the user's cache folder if empty
    pace: float | None = None  # requests a minute

    def __post_init__(self) -> None:
        if self.mode not in list(Mode):
            raise HiconError(f"wikidata must be one of {', '.join(Mode)}, not '{self.mode}'.")
        if not _is_web_address(self.url):
            raise HiconError(f"Wikidata's URL must look like {URL}, not '{self.url}'.")
        if not (self.contact.isascii() and self.contact.isprintable()):
            raise HiconError("The contact must be an e-mail or web address, in ASCII on one line.")
        if self.pace is not None and not self.pace >= 1:
            raise HiconError(f"The pace must be 1 or more requests a minute, not {self.pace}.")

    @property
    def is_anonymous(self) -> bool:
        return self.url == URL and not self.contact.strip()

    @property
    def interval(self) -> float:
        """Seconds from one request to the next."""
        return 60 / (self.pace or (ANONYMOUS_PACE if self.is_anonymous else PACE))


def _is_web_address(url: str) -> bool:
    try:
        parts = urlsplit(url)
    except ValueError:
        return False
    return parts.scheme in ("http", "https") and bool(parts.hostname)
