"""Taking a port. Nothing slow is imported, so that a busy one is reported at once."""

import socket
from errno import EADDRINUSE
from ipaddress import ip_address
from typing import Self

from ..errors import HiconError


class Listener:
    def __init__(self, host: str, port: int) -> None:
        try:
            family, *_, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
            self.socket = socket.create_server(address, family=family)
        except (OSError, UnicodeError) as error:
            if getattr(error, "errno", None) == EADDRINUSE:
                raise HiconError(
                    f"Port {port} is in use. Name another with --port; 0 takes any free one."
                ) from error
            raise HiconError(f"Cannot listen on {host!r}, port {port}: {error}") from error
        # Or each answer on a kept connection would wait 40 ms between its headers and its body.
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        bound, self.port = self.socket.getsockname()[:2]
        self._host, self._address = host, ip_address(bound)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.socket.close()

    @property
    def is_private(self) -> bool:
        return self._address.is_loopback

    @property
    def names(self) -> list[str]:
        """Those by which a browser may call the server."""
        return [self._host] if self.is_private else [self._host, socket.gethostname()]

    @property
    def url(self) -> str:
        host = self._host
        if self._address.is_unspecified:
            host = "::1" if self._address.version == 6 else "127.0.0.1"
        return f"http://{f'[{host}]' if ':' in host else host}:{self.port}/"
