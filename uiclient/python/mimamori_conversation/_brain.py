"""HTTP to the Brain. Each request has a connection of its own, follows no redirect and uses no proxy."""

from __future__ import annotations

import contextlib
import http.client
import json
import socket
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from mimamori_uiclient import StartError, _Address, _Token

from ._errors import BrainError, read_error

_CONNECT_PATIENCE_S = 5.0
_REPLY_PATIENCE_S = 15.0
_MAX_EVENT_BYTES = 64 * 1024 * 1024


def encode(body: dict[str, Any]) -> bytes:
    return json.dumps(body, ensure_ascii=False, allow_nan=False).encode()


class Brain:
    def __init__(self, url: str | None, token: str | None, home: Path | None) -> None:
        try:
            self.address = _Address.find(url, home)
            self._token = _Token(token, home)
        except StartError as error:
            raise BrainError("invalid_settings", str(error)) from None

    def headers(self) -> dict[str, str]:
        self._token.refresh()
        return {"Authorization": f"Bearer {self._token.value}", "Content-Type": "application/json"}

    def call(self, method: str, route: str, body: dict[str, Any] | None = None,
             patience: float = _REPLY_PATIENCE_S) -> dict[str, Any]:
        content = None if body is None else encode(body)
        with self.explaining_faults(), contextlib.closing(Exchange(self, patience)) as exchange:
            exchange.send(method, route, content)
            return dict(json.loads(exchange.receive().read()))

    @contextlib.contextmanager
    def explaining_faults(self) -> Iterator[None]:
        """Makes a BrainError of what the network raises, and of what reading a stranger's reply does."""
        try:
            yield
        except (OSError, http.client.IncompleteRead) as error:
            cause = "nothing listens there" if isinstance(error, ConnectionRefusedError) else error
            raise BrainError("unreachable", f"No answer from {self.address}: {cause}.",
                             str(self.address)) from error
        except (http.client.HTTPException, ValueError, LookupError, TypeError, AttributeError,
                RecursionError) as error:
            raise BrainError("bad_reply", f"{self.address} answered, but not as a Brain does. "
                                          "Check the address.", str(self.address)) from error


class Exchange:
    """One request and its response. Only hang_up() is for other threads."""

    def __init__(self, brain: Brain, patience: float) -> None:
        self._brain = brain
        self._patience = patience
        self._connection = brain.address.connection()
        self._socket: socket.socket | None = None
        self._response: http.client.HTTPResponse | None = None
        self._has_hung_up = False

    def send(self, method: str, route: str, body: bytes | None) -> None:
        self._connection.timeout = min(self._patience, _CONNECT_PATIENCE_S)
        self._connection.connect()
        self._socket = self._connection.sock
        self._connection.sock.settimeout(self._patience)
        if self._has_hung_up:
            raise ConnectionAbortedError("the client has hung up")
        # A server that refuses a large body may close before it has all, and its response tells why.
        with contextlib.suppress(ConnectionError):
            self._connection.request(method, self._brain.address.path + route, body, self._brain.headers())

    def receive(self) -> http.client.HTTPResponse:
        """The response if it is a 200."""
        response = self._response = self._connection.getresponse()
        if response.status == 200:
            return response
        is_json = "json" in response.getheader("Content-Type", "")
        if response.status == 413 and not is_json:
            raise BrainError("body_too_large", "The question is too large for a proxy before the Brain.")
        if response.status in (502, 503, 504) and not is_json:
            raise ConnectionError(f"a proxy answered with status {response.status}")
        raise read_error(json.loads(response.read(_MAX_EVENT_BYTES))["error"])

    def receive_events(self) -> Iterator[tuple[str, dict[str, Any]]]:
        response = self.receive()
        if not response.getheader("Content-Type", "").startswith("text/event-stream"):
            raise ValueError("The response is no stream of events.")
        return _read_events(response)

    def hang_up(self) -> None:
        self._has_hung_up = True
        if self._socket:
            # Beneath any TLS, whose state belongs to the thread that reads.
            with contextlib.suppress(OSError):
                socket.socket.shutdown(self._socket, socket.SHUT_RDWR)

    def close(self) -> None:
        if self._response:
            self._response.close()
        self._connection.close()


def _read_events(response: http.client.HTTPResponse) -> Iterator[tuple[str, dict[str, Any]]]:
    name, data = "", b""
    while (line := response.readline(_MAX_EVENT_BYTES - len(data))).endswith(b"\n"):
        label, _, value = line.partition(b":")
        if label == b"event":
            name = value.strip().decode()
        elif label == b"data":
            data += value
        elif not line.strip():
            if data:
                yield name, json.loads(data)
            name, data = "", b""
