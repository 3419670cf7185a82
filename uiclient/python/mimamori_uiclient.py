"""Makes a Python program a UI that Mimamori's Brain watches over.

Copy this file into your project: it needs Python 3.11, on Linux or Windows, and nothing else.

    with UiClient("voice") as client:
        client.exit_requested.wait()

It is the twin of the Qt library, with the same host id, instance lock and settings. Where the package
mimamori_conversation is beside it, as after "pip install", it also offers Conversation and that package's
other names.
"""

from __future__ import annotations

import atexit
import codecs
import contextlib
import enum
import errno
import hashlib
import hmac
import http.client
import importlib.util
import itertools
import json
import logging
import math
import os
import random
import re
import signal
import socket
import struct
import sys
import threading
import time
import tomllib
import urllib.parse
import uuid
from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from types import FrameType, TracebackType
from typing import TYPE_CHECKING, Any, Self

if sys.platform == "win32":
    import ctypes
    import winreg
    from ctypes import wintypes

__all__ = ["StartError", "State", "UiClient", "host_id"]

if TYPE_CHECKING:
    from mimamori_conversation import *  # noqa: F401, F403
else:
    def __getattr__(name):
        if not name.startswith("_"):
            if importlib.util.find_spec("mimamori_conversation"):
                conversations = importlib.import_module("mimamori_conversation")
                if name in conversations.__all__:
                    return getattr(conversations, name)
            elif name in ("Conversation", "AsyncConversation"):
                raise ImportError(f"{name} needs the folder mimamori_conversation beside this file. "
                                  'Copy it too, or run "pip install" on uiclient/python.')
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

_FAILED, _BAD_USAGE, _ALREADY_RUNNING = 1, 2, 3
_DEFAULT_PORT = 8420
_MIN_TOKEN_LENGTH = 16
_MAX_REPLY_BYTES = 64 * 1024
_REPLY_PATIENCE_S = 5.0
_GOODBYE_PATIENCE_S = 1.0
_FIRST_BACK_OFF_S = 0.25
_LONGEST_BACK_OFF_S = 30.0
_EARLY_REPLIES_BEFORE_WAITING = 2
_WAIT_AT_STOP_S = 1.0

_log = logging.getLogger("mimamori.uiclient")


class StartError(Exception):
    """Names the cause and the remedy. `exit_code`: 1 failed, 2 bad options or settings, 3 already running."""

    def __init__(self, exit_code: int, message: str) -> None:
        super().__init__(message)
        self.exit_code = exit_code


class State(enum.Enum):
    STOPPED = "stopped"
    CONNECTING = "connecting"
    CONNECTED = "connected"
    DISCONNECTED = "disconnected"


def _escape_controls(text: str) -> str:
    return re.sub("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]",
                  lambda found: "\\n" if found[0] == "\n" else f"\\u{ord(found[0]):04x}", text)


# The host

if sys.platform == "win32":
    _NO_MACHINE_ID = ("MachineGuid is missing or is no GUID. As an administrator, set it to a new GUID under "
                      r"HKEY_LOCAL_MACHINE\SOFTWARE\Microsoft\Cryptography.")

    def _machine_setting(key: str, name: str) -> str:
        access = winreg.KEY_READ | winreg.KEY_WOW64_64KEY
        with contextlib.suppress(OSError), winreg.OpenKey(winreg.HKEY_LOCAL_MACHINE, key, 0, access) as found:
            return str(winreg.QueryValueEx(found, name)[0])
        return ""

    def _machine_id() -> str:
        return _machine_setting(r"SOFTWARE\Microsoft\Cryptography", "MachineGuid")

    def _host_name() -> str:
        return socket.gethostname()

    def _has_trusted_owner(folder: str) -> bool:
        """The administrators, the system or this user: no other user has planted it."""
        file_object, owner_information, local_system, administrators = 1, 1, 22, 26
        security = ctypes.WinDLL("advapi32")
        owner, descriptor, is_ours = ctypes.c_void_p(), ctypes.c_void_p(), ctypes.c_int()
        if security.GetNamedSecurityInfoW(folder, file_object, owner_information, ctypes.byref(owner),
                                          None, None, None, ctypes.byref(descriptor)):
            return False
        security.CheckTokenMembership(None, owner, ctypes.byref(is_ours))
        is_the_machines = any(security.IsWellKnownSid(owner, each) for each in (local_system, administrators))
        ctypes.WinDLL("kernel32").LocalFree(descriptor)
        return is_the_machines or bool(is_ours)

    def _usual_config_folder() -> Path:
        of_services = _machine_setting(r"SOFTWARE\Mimamori", "ServiceHome")
        if of_services and _has_trusted_owner(of_services) and os.path.exists(f"{of_services}/moved-in"):
            with contextlib.suppress(OSError), os.scandir(of_services):
                return Path(of_services)
        chosen = Path(os.environ.get("LOCALAPPDATA", ""))
        return (chosen if chosen.is_absolute() else Path("~/AppData/Local").expanduser()) / "Mimamori"

    def _termination_signals() -> list[int]:
        return [signal.SIGTERM, signal.SIGINT, signal.SIGBREAK]

    class _Event(threading.Event):
        """Waits in slices, since no signal interrupts a wait on Windows."""

        def wait(self, timeout: float | None = None) -> bool:
            deadline = time.monotonic() + (math.inf if timeout is None else timeout)
            while not super().wait(min(deadline - time.monotonic(), 0.2)):
                if time.monotonic() >= deadline:
                    return False
            return True

else:
    _NO_MACHINE_ID = ('/etc/machine-id is missing, empty or uninitialized. Create it with '
                      '"sudo systemd-machine-id-setup". In a container, bind-mount the host\'s file.')

    def _machine_id() -> str:
        return _read_text(Path("/etc/machine-id"), _FAILED) or ""

    def _host_name() -> str:
        return socket.gethostname() + (" (WSL)" if "microsoft" in os.uname().release.lower() else "")

    def _usual_config_folder() -> Path:
        chosen = Path(os.environ.get("XDG_CONFIG_HOME", ""))
        return (chosen if chosen.is_absolute() else Path("~/.config").expanduser()) / "mimamori"

    def _termination_signals() -> list[int]:
        is_under_nohup = signal.getsignal(signal.SIGHUP) == signal.SIG_IGN
        return [signal.SIGTERM, signal.SIGINT, *([] if is_under_nohup else [signal.SIGHUP])]

    _Event = threading.Event


def host_id() -> str:
    """This machine's id, as `mimamori host-id` prints it. Raises StartError if it has none."""
    machine_id = re.sub(r"[-{}\s]", "", _machine_id()).lower()
    if not re.fullmatch("[0-9a-f]+", machine_id):
        raise StartError(_FAILED, _NO_MACHINE_ID)
    return hmac.new(machine_id.encode(), b"mimamori.host_id.v1", "sha256").hexdigest()[:32]


# Settings

def _encoding_of(content: bytes) -> str:
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    if content[:2].count(0) == 1:
        return "utf-16-be" if content[0] == 0 else "utf-16-le"
    return "utf-8-sig"


def _read_text(path: Path, exit_code: int = _BAD_USAGE) -> str | None:
    try:
        content = path.read_bytes()
        return content.decode(_encoding_of(content)).lstrip("\ufeff")
    except FileNotFoundError:
        return None
    except OSError as error:
        raise StartError(exit_code, f"Cannot read {path}: {error.strerror}. "
                                    "Check the file and its permissions.") from None
    except UnicodeDecodeError:
        raise StartError(exit_code, f"{path} is neither UTF-8 nor UTF-16. Save the file as UTF-8.") from None


def _config_folder() -> Path:
    if home := os.environ.get("MIMAMORI_HOME"):
        return Path(home).absolute()
    return _usual_config_folder()


@dataclass(frozen=True)
class _Address:
    scheme: str
    host: str
    port: int
    path: str = ""

    def __str__(self) -> str:
        return f"{self.scheme}://{f'[{self.host}]' if ':' in self.host else self.host}:{self.port}{self.path}"

    @classmethod
    def find(cls, given: str | None, home: Path | None = None) -> Self:
        if given:
            return cls.parse(given, "brain_url")
        if variable := os.environ.get("BRAIN_URL"):
            return cls.parse(variable, "BRAIN_URL")
        path = (home or _config_folder()) / "config.toml"
        try:
            config = tomllib.loads(_read_text(path) or "")
        except tomllib.TOMLDecodeError as error:
            raise StartError(_BAD_USAGE, f"{path} is not valid TOML: {error}. "
                                         "Check its quotes and brackets.") from None
        for table, key in (("client", "brain_url"), ("brain", "listen")):
            if isinstance(config.get(table), dict) and key in config[table]:
                value = config[table][key]
                return cls.parse(value if isinstance(value, str) else "", f"{path}: {table}.{key}")
        return cls("http", "127.0.0.1", _DEFAULT_PORT)

    @classmethod
    def parse(cls, text: str, origin: str) -> Self:
        # The text is not quoted in the error: an address that is refused may hold a password.
        refusal = StartError(_BAD_USAGE, f'{origin} is not the address of a Brain. '
                                         'Write it like "127.0.0.1:8420".')
        text = text.strip()
        has_scheme = "://" in text
        try:
            url = urllib.parse.urlsplit(text if has_scheme else "http://" + text)
            host, port = url.hostname, url.port
        except ValueError:
            raise refusal from None
        if url.scheme not in ("http", "https") or not host or port == 0 or re.search(r"[\x00-\x20@?#]", text):
            raise refusal

        path = urllib.parse.quote(url.path.rstrip("/"), safe="/%")
        usual_port = 443 if url.scheme == "https" else 80 if has_scheme or path else _DEFAULT_PORT
        # "localhost" resolves to ::1 first, where the Brain may not listen, and under WSL that stalls.
        if host == "0.0.0.0" or (host == "localhost" and url.scheme == "http"):
            host = "127.0.0.1"
        return cls(url.scheme, "::1" if host == "::" else host, port or usual_port, path)

    def connection(self) -> http.client.HTTPConnection:
        if self.scheme == "https":
            return http.client.HTTPSConnection(self.host, self.port)
        return http.client.HTTPConnection(self.host, self.port)


class _Token:
    def __init__(self, given: str | None, home: Path | None = None) -> None:
        self._file: Path | None = None
        if given:
            self.value = self._parse(given, "the token argument")
        elif variable := os.environ.get("BRAIN_AUTH_TOKEN"):
            self.value = self._parse(variable, "BRAIN_AUTH_TOKEN")
        else:
            named = os.environ.get("BRAIN_AUTH_TOKEN_FILE")
            usual = (home or _config_folder()) / "tokens" / "conversation"
            self._file = Path(named).absolute() if named else usual
            self.value = self._read(self._file)

    def refresh(self) -> None:
        """Keeps the old token if the file has no good one just now."""
        if self._file:
            with contextlib.suppress(StartError):
                self.value = self._read(self._file)

    @classmethod
    def _read(cls, file: Path) -> str:
        text = _read_text(file)
        if text is None:
            raise StartError(_BAD_USAGE, f'There is no conversation token: {file} does not exist. '
                                         'Run "mimamori init" on the Brain\'s host or "mimamori connect" on '
                                         'another, or set BRAIN_AUTH_TOKEN.')
        return cls._parse(text, str(file))

    @staticmethod
    def _parse(text: str, origin: str) -> str:
        token = text.replace("\ufeff", "").strip()
        if len(token) < _MIN_TOKEN_LENGTH or not (token.isascii() and token.isprintable()):
            raise StartError(_BAD_USAGE, f"The token in {origin} must be one line of {_MIN_TOKEN_LENGTH} or "
                                         'more ASCII characters; "mimamori token rotate ROLE" makes one.')
        return token


# The instance lock

@dataclass(frozen=True)
class _Policy:
    scope: str
    limit: float

    @classmethod
    def parse(cls, text: str) -> Self:
        if text == "multi":
            return cls(text, math.inf)
        if found := re.fullmatch("(host|limit):0*([1-9][0-9]*)", text):
            return cls(found[1], float(found[2]))
        raise StartError(_BAD_USAGE, f'"{_escape_controls(text)}" is not a policy. '
                                     "Use multi, host:N or limit:N, where N is 1 or more.")


if sys.platform == "win32":
    _kernel = ctypes.WinDLL("kernel32", use_last_error=True)
    _kernel.CreateMutexW.restype = _kernel.OpenMutexW.restype = _kernel.OpenProcess.restype = wintypes.HANDLE
    _kernel.CloseHandle.argtypes = [wintypes.HANDLE]
    _ACCESS_DENIED, _ALREADY_EXISTS = 5, 183
    _SYNCHRONIZE, _QUERY_LIMITED_INFORMATION = 0x100000, 0x1000

    class _Claim:
        """A global mutex that exists, and beside it one whose name ends in the holder's pid."""

        def __init__(self, *handles: int) -> None:
            self._handles = list(handles)

        @classmethod
        def take(cls, name: str) -> Self | None:
            ctypes.set_last_error(0)
            lock = _kernel.CreateMutexW(None, False, f"Global\\{name}")
            cause = ctypes.get_last_error()
            if cause in (_ALREADY_EXISTS, _ACCESS_DENIED):
                _kernel.CloseHandle(lock)
                return None
            if not lock:
                raise StartError(_FAILED, f"Cannot take the instance lock: {ctypes.FormatError(cause)} "
                                          "Check that this program may create global objects.")
            return cls(lock, _kernel.CreateMutexW(None, False, f"Global\\{name}.{os.getpid()}"))

        def close(self) -> None:
            while self._handles:
                _kernel.CloseHandle(self._handles.pop())

        def dismiss_visitors(self) -> None:
            """Asking for the holder leaves nothing behind here."""

        @classmethod
        def holder_of(cls, name: str) -> tuple[int, str]:
            pids, size = (wintypes.DWORD * 65536)(), wintypes.DWORD()
            _kernel.K32EnumProcesses(pids, ctypes.sizeof(pids), ctypes.byref(size))
            for pid in pids[:size.value // ctypes.sizeof(wintypes.DWORD)]:
                nameplate = _kernel.OpenMutexW(_SYNCHRONIZE, False, f"Global\\{name}.{pid}")
                if nameplate or ctypes.get_last_error() == _ACCESS_DENIED:
                    _kernel.CloseHandle(nameplate)
                    return pid, cls._program_of(pid)
            return 0, ""

        @staticmethod
        def _program_of(pid: int) -> str:
            process = wintypes.HANDLE(_kernel.OpenProcess(_QUERY_LIMITED_INFORMATION, False, pid))
            path = ctypes.create_unicode_buffer(1024)
            _kernel.QueryFullProcessImageNameW(process, 0, path, ctypes.byref(wintypes.DWORD(len(path))))
            _kernel.CloseHandle(process)
            return Path(path.value).name

else:
    class _Claim:
        """A listening socket in the abstract namespace."""

        def __init__(self, listener: socket.socket) -> None:
            self._listener = listener

        @classmethod
        def take(cls, name: str) -> Self | None:
            try:
                with contextlib.ExitStack() as unless_claimed:
                    listener = unless_claimed.enter_context(socket.socket(socket.AF_UNIX))
                    listener.setblocking(False)
                    listener.bind("\0" + name)
                    listener.listen(socket.SOMAXCONN)
                    unless_claimed.pop_all()
            except OSError as error:
                if error.errno == errno.EADDRINUSE:
                    return None
                raise StartError(_FAILED, f"Cannot take the instance lock: {error.strerror}. "
                                          "Check that this program may open Unix sockets.") from None
            return cls(listener)

        def close(self) -> None:
            self._listener.close()

        def dismiss_visitors(self) -> None:
            """Whoever asks for the holder leaves a connection behind, and a full queue ends the answers."""
            with contextlib.suppress(OSError):
                while True:
                    self._listener.accept()[0].close()

        @staticmethod
        def holder_of(name: str) -> tuple[int, str]:
            pid, program = 0, ""
            credentials = struct.Struct("iII")
            with contextlib.suppress(OSError), socket.socket(socket.AF_UNIX) as visitor:
                visitor.setblocking(False)
                visitor.connect("\0" + name)
                peer = visitor.getsockopt(socket.SOL_SOCKET, socket.SO_PEERCRED, credentials.size)
                pid = credentials.unpack(peer)[0]
                arguments = Path(f"/proc/{pid}/cmdline").read_text(errors="replace")
                program = arguments.partition("\0")[0].rpartition("/")[2]
            return pid, program


class _InstanceLock:
    def __init__(self, host: str, kind: str, target: str | None, policy: _Policy) -> None:
        self._host = host
        self._kind = kind
        self._claims: list[_Claim] = []
        try:
            if policy.scope == "host":
                self._claim_place(policy.limit)
            self.target = self._claim_key(target, policy.limit > 1)
        except StartError:
            self.release()
            raise

    def release(self) -> None:
        for claim in self._claims:
            claim.close()

    def dismiss_visitors(self) -> None:
        for claim in self._claims:
            claim.dismiss_visitors()

    def _claim_place(self, places: float) -> None:
        taken: list[str] = []
        while len(taken) < places:
            name = self._name("place", str(len(taken) + 1))
            if self._claim(name):
                return
            taken.append(name)
        holders = ", ".join(map(self._describe_holder, taken))
        raise StartError(_ALREADY_RUNNING,
                         f'"{_escape_controls(self._kind)}" already runs on this host as often as its policy '
                         f"host:{len(taken)} allows: {holders}. End a running one first.")

    def _claim_key(self, target: str | None, may_run_several_times: bool) -> str:
        first = target or "default"
        others = map(str, itertools.count(2)) if may_run_several_times and not target else ()
        for candidate in itertools.chain([first], others):
            if self._claim(self._name("key", candidate)):
                return candidate
        raise StartError(_ALREADY_RUNNING,
                         f'"{_escape_controls(self._kind)}" already runs on this host as target '
                         f'"{_escape_controls(first)}": {self._describe_holder(self._name("key", first))}. '
                         "End it first, or name another target.")

    def _name(self, sort: str, item: str) -> str:
        text = "\n".join((sort, self._host, self._kind, item))
        return "mimamori.ui.v1." + hashlib.sha256(text.encode()).hexdigest()[:32]

    def _claim(self, name: str) -> bool:
        claim = _Claim.take(name)
        if claim:
            self._claims.append(claim)
        return claim is not None

    @staticmethod
    def _describe_holder(name: str) -> str:
        pid, program = _Claim.holder_of(name)
        if not pid:
            return "a process that is not visible from here"
        return f"{_escape_controls(program)} (pid {pid})" if program else f"pid {pid}"


# Heartbeats

class _Failure(Exception):
    def __init__(self, code: str, message: str) -> None:
        super().__init__(_escape_controls(message))
        self.code = code


@dataclass(frozen=True)
class _Reply:
    brain_id: str
    is_stopping: bool
    interval: float
    exit_requested: bool


class _Channel:
    """One kept-alive connection to the Brain. It follows no redirect and uses no proxy."""

    def __init__(self, address: _Address, token: _Token) -> None:
        self._address = address
        self._token = token
        self._connection = address.connection()

    def send_heartbeat(self, heartbeat: dict[str, Any], hold: float | None) -> _Reply:
        body = self.post("/runtime/heartbeat", heartbeat | {"hold_s": hold}, (hold or 0) + _REPLY_PATIENCE_S)
        match body:
            case {"brain_state": "running" | "stopping" as state,
                  "heartbeat_interval_s": int(interval) | float(interval)} if interval > 0:
                return _Reply(str(body.get("brain_instance_id")), state == "stopping", interval,
                              body.get("exit_requested") is True)
        raise self._bad_reply(200)

    def post(self, route: str, body: dict[str, Any], timeout: float) -> dict[str, Any]:
        status, content = self._exchange(route, json.dumps(body).encode(), timeout)
        try:
            answer = json.loads(content)
        except (ValueError, RecursionError):
            answer = None
        match answer:
            case dict() if status == 200:
                return answer
            case {"error": {"code": str(code), "message": str(message)}}:
                raise _Failure(code, message)
        raise self._bad_reply(status)

    def close(self) -> None:
        self._connection.close()

    def disown(self) -> None:
        """For a forked child. close() would wait for a lock that the parent's reading thread held."""
        if self._connection.sock:
            with contextlib.suppress(OSError), open(os.devnull, "rb") as nothing:
                os.dup2(nothing.fileno(), self._connection.sock.fileno(), inheritable=False)

    def _exchange(self, route: str, body: bytes, timeout: float) -> tuple[int, bytes]:
        headers = {"Authorization": f"Bearer {self._token.value}", "Content-Type": "application/json"}
        try:
            self._connection.timeout = min(timeout, _REPLY_PATIENCE_S)
            self._connection.request("POST", self._address.path + route, body, headers)
            self._connection.sock.settimeout(timeout)
            response = self._connection.getresponse()
            content = response.read(_MAX_REPLY_BYTES)
        except (OSError, ValueError, http.client.HTTPException) as error:
            self.close()
            cause = "nothing listens there" if isinstance(error, ConnectionRefusedError) else error
            raise _Failure("unreachable", f"No answer from {self._address}: {cause}.") from None
        if not response.isclosed():
            self.close()
        return response.status, content

    def _bad_reply(self, status: int) -> _Failure:
        return _Failure("bad_reply", f"{self._address} answered with status {status}, "
                                     "but not as a Brain does. Check the address.")


class _Schedule:
    """Decides when the next heartbeat goes and whether the Brain may hold it, as beatschedule.cpp does."""

    def __init__(self, interval: float) -> None:
        self.failures_in_a_row = 0
        self._interval = self._within_reason(interval)
        self._sent_at = 0.0
        self._hold: float | None = None
        self._brain_id: str | None = None
        self._has_waited = False
        self._early_replies = 0

    def send(self, now: float) -> float | None:
        self._sent_at = now
        self._hold = self._interval if self._brain_id and not self.failures_in_a_row else None
        return self._hold

    def answered(self, reply: _Reply, now: float) -> float:
        if self._has_waited and self._brain_id != reply.brain_id:
            self._early_replies = 0
        self._brain_id = reply.brain_id
        self._interval = self._within_reason(reply.interval)
        self.failures_in_a_row = 0

        elapsed = now - self._sent_at
        was_held = self._hold is not None and elapsed >= self._hold / 2
        self._early_replies = 0 if was_held else self._early_replies + 1
        self._has_waited = self._early_replies >= _EARLY_REPLIES_BEFORE_WAITING
        longest = _WAIT_AT_STOP_S if reply.is_stopping else self._interval
        return min(max(self._interval - elapsed, 0), longest) if self._has_waited else 0

    def failed(self, chance: float) -> float:
        doubled = _FIRST_BACK_OFF_S * (1 << min(self.failures_in_a_row, 16))
        self.failures_in_a_row += 1
        self._has_waited = True
        return min(doubled, self._interval, _LONGEST_BACK_OFF_S) * (1 + chance) / 2

    @staticmethod
    def _within_reason(interval: float) -> float:
        return min(max(interval, 0.05), 24 * 3600)


def _exit_code_of(exception: BaseException | None) -> int:
    if isinstance(exception, SystemExit):
        return exception.code if isinstance(exception.code, int) else int(exception.code is not None)
    if isinstance(exception, KeyboardInterrupt):
        return 128 + signal.SIGINT
    return int(exception is not None)


def _follows_ctrl_c(exception: BaseException | None) -> bool:
    """Also true of what a program raises while it handles the KeyboardInterrupt, such as SystemExit(1)."""
    seen: set[int] = set()
    while exception is not None and id(exception) not in seen:
        if isinstance(exception, KeyboardInterrupt):
            return True
        seen.add(id(exception))
        exception = exception.__context__
    return False


class UiClient:
    """One run of a UI, from start() to stop(), or as a `with` block. Durations are in seconds.

    kind, target, policy, interval, expiry, retention, commit, version, brain_url, token:
        as in docs/uiclient.md. Only the kind is required.
    check_in_within:
        Heartbeats come from a thread, which outlives a frozen UI. If this is set, they are sent only while
        the last call of check_in() is at most this long ago.
    exits_on_termination:
        Turns SIGTERM, Ctrl+C and logoff (on Windows: Ctrl+C and Ctrl+Break) into SystemExit(0).
        Start and stop the client on the main thread.
    on_exit_request, on_brain_stopping, on_state_change:
        Called on the client's thread, which sends nothing meanwhile. A stopping Brain waits until
        on_brain_stopping returns, for shutdown_wait at most.
    """

    def __init__(self, kind: str, *, target: str | None = None, policy: str = "host:1", interval: float = 30,
                 expiry: float | None = None, retention: float | None = None,
                 shutdown_wait: float | None = None, commit: str | None = None, version: str | None = None,
                 brain_url: str | None = None, token: str | None = None, accepts_exit_requests: bool = True,
                 exits_on_termination: bool = False, check_in_within: float | None = None,
                 on_exit_request: Callable[[], object] | None = None,
                 on_brain_stopping: Callable[[], object] | None = None,
                 on_state_change: Callable[[State, str], object] | None = None) -> None:
        self.exit_requested: threading.Event = _Event()
        self.state = State.STOPPED
        self.reason = ""
        self.reason_code = ""

        self._heartbeat: dict[str, Any] = {
            "protocol_version": 2 if accepts_exit_requests else 1,
            "ui_kind": kind,
            "target_id": target,
            "process_instance_id": str(uuid.uuid4()),
            "heartbeat_interval_s": interval,
            "expiry_s": 3 * interval if expiry is None else expiry,
            "instance_policy": policy,
            "commit": commit,
            "version": version,
            "retention_s": retention,
            "shutdown_wait_s": shutdown_wait,
            "shutdown_ack": False,
        }
        self._given_url = brain_url
        self._given_token = token
        self._exits_on_termination = exits_on_termination
        self._check_in_within = math.inf if check_in_within is None else check_in_within
        self._on_exit_request = on_exit_request
        self._on_brain_stopping = on_brain_stopping
        self._on_state_change = on_state_change

        self._stopped = threading.Event()
        self._checked_in = threading.Event()
        self._checked_in_at = 0.0
        self._is_exit_requested = False
        self._was_asked_to_stop = False
        self._is_known_to_brain = False
        self._stopping_brain: str | None = None
        self._exit_code: int | None = None
        self._previous_handlers: dict[int, Any] = {}

    @property
    def target(self) -> str | None:
        """After start(), the target that was taken."""
        target: str | None = self._heartbeat["target_id"]
        return target

    @property
    def process_id(self) -> str:
        return str(self._heartbeat["process_instance_id"])

    def start(self) -> None:
        """Reads the settings, takes the instance lock and begins to beat.

        Raises StartError. A Brain that is down is no error.
        """
        self._check_options()
        policy = _Policy.parse(self._heartbeat["instance_policy"])
        host = host_id()
        self._address = _Address.find(self._given_url)
        self._token = _Token(self._given_token)
        self._channel = _Channel(self._address, self._token)
        self._lock = _InstanceLock(host, self._heartbeat["ui_kind"], self.target, policy)
        self._heartbeat.update(host_id=host, target_id=self._lock.target, host_name=_host_name(),
                               started_at=datetime.now(UTC).isoformat())

        self.state = State.CONNECTING
        self.check_in()
        if sys.platform != "win32":
            os.register_at_fork(after_in_child=self._disown)
        atexit.register(self.stop)
        if self._exits_on_termination:
            self._watch_termination()
        # Started now, because Python refuses new threads by the time that atexit calls stop().
        self._farewell = threading.Thread(target=self._say_goodbye, name="mimamori-goodbye", daemon=True)
        self._farewell.start()
        threading.Thread(target=self._beat, name="mimamori-heartbeat", daemon=True).start()

    def stop(self, exit_code: int | None = None) -> None:
        """Says goodbye, waiting a second at most, then frees the lock. Also runs when the program exits."""
        if self.state is State.STOPPED:
            return
        self._exit_code = exit_code
        if _follows_ctrl_c(sys.exception()):
            self.note_asked_to_stop()
        self._stopped.set()
        self._checked_in.set()
        self._farewell.join(_GOODBYE_PATIENCE_S)
        self._let_go()

    def note_asked_to_stop(self) -> None:
        """Has the goodbye say that this UI was told to stop, so that no exit code makes its end a crash.

        For a UI that handles signals itself. The client knows of exit requests, of exits_on_termination, and
        of a KeyboardInterrupt that is being handled when it stops.
        """
        self._was_asked_to_stop = True

    def check_in(self) -> None:
        """Says that the UI's own loop is alive; see check_in_within. Cheap enough for every turn of it."""
        self._checked_in_at = time.monotonic()
        if not self._checked_in.is_set():
            self._checked_in.set()

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, kind: type[BaseException] | None, exception: BaseException | None,
                 traceback: TracebackType | None) -> None:
        self.stop(_exit_code_of(exception))

    def _check_options(self) -> None:
        def require(condition: object, message: str) -> None:
            if not condition:
                raise StartError(_BAD_USAGE, message)

        options = self._heartbeat
        key_part = re.compile("[^\x00-\x1f\x7f-\x9f\ud800-\udfff]{1,128}")
        require(sys.platform in ("linux", "win32"), "This client runs on Linux and Windows only.")
        require(self.state is State.STOPPED and not self._stopped.is_set(),
                "This UiClient has been started already. Make a new one.")
        require(all(isinstance(options[name] or "", str) for name in ("ui_kind", "commit", "version")),
                "The kind, the commit and the version must be str. Decode bytes first.")
        require(key_part.fullmatch(options["ui_kind"]),
                "The kind must be 1 to 128 characters without control characters.")
        require(not self.target or key_part.fullmatch(self.target),
                "The target must be 1 to 128 characters without control characters.")
        require(all(0 < options[name] < math.inf for name in ("heartbeat_interval_s", "expiry_s")),
                "The interval and the expiry must be longer than zero.")
        require(all(0 <= (options[name] or 0) < math.inf for name in ("retention_s", "shutdown_wait_s")),
                "The retention and the shutdown wait must not be negative.")
        require(self._check_in_within > 0, "check_in_within must be longer than zero.")
        require(not self._exits_on_termination or threading.current_thread() is threading.main_thread(),
                "With exits_on_termination, start the client on the main thread.")

    def _watch_termination(self) -> None:
        def exit_normally(number: int, frame: FrameType | None) -> None:
            if not self._stopped.is_set():
                self.note_asked_to_stop()
                raise SystemExit(0)

        for number in _termination_signals():
            self._previous_handlers[number] = signal.signal(number, exit_normally) or signal.SIG_DFL

    def _let_go(self) -> None:
        self.state, self.reason, self.reason_code = State.STOPPED, "", ""
        self._lock.release()
        atexit.unregister(self.stop)
        if threading.current_thread() is threading.main_thread():
            while self._previous_handlers:
                signal.signal(*self._previous_handlers.popitem())

    def _disown(self) -> None:
        """A forked child is not the UI: it keeps neither its lock nor its connection, and says no goodbye."""
        if self.state is not State.STOPPED:
            self._channel.disown()
            self._let_go()

    def _say_goodbye(self) -> None:
        self._stopped.wait()
        self._token.refresh()
        goodbye: dict[str, Any] = {"process_instance_id": self.process_id, "exit_code": self._exit_code}
        if self._was_asked_to_stop:
            goodbye["asked_to_stop"] = True
        channel = _Channel(self._address, self._token)
        # The Brain ignores a stranger's goodbye, so a UI that fails as it starts would never be seen to.
        if self._exit_code and not self._is_known_to_brain:
            with contextlib.suppress(_Failure):
                channel.post("/runtime/heartbeat", self._heartbeat, _GOODBYE_PATIENCE_S / 2)
            channel.close()
        with contextlib.suppress(_Failure), contextlib.closing(channel):
            channel.post("/runtime/goodbye", goodbye, _GOODBYE_PATIENCE_S)

    def _beat(self) -> None:
        schedule = _Schedule(self._heartbeat["heartbeat_interval_s"])
        wait = 0.0
        while self._wait_until_due(wait):
            self._lock.dismiss_visitors()
            try:
                reply = self._channel.send_heartbeat(self._heartbeat, schedule.send(time.monotonic()))
            except _Failure as failure:
                wait = schedule.failed(random.SystemRandom().random())
                self._handle_failure(failure, schedule.failures_in_a_row)
                continue
            wait = schedule.answered(reply, time.monotonic())
            is_acknowledgement_due = self._handle_reply(reply)
            if is_acknowledgement_due:
                wait = 0
        self._channel.close()

    def _wait_until_due(self, wait: float) -> bool:
        self._stopped.wait(wait)
        while True:
            self._checked_in.clear()
            if self._stopped.is_set():
                return False
            if time.monotonic() - self._checked_in_at <= self._check_in_within:
                return True
            self._checked_in.wait()

    def _handle_reply(self, reply: _Reply) -> bool:
        is_new_stop = reply.is_stopping and self._stopping_brain != reply.brain_id
        is_new_exit_request = reply.exit_requested and not self._is_exit_requested
        self._stopping_brain = reply.brain_id if reply.is_stopping else None
        self._is_exit_requested = reply.exit_requested
        self._is_known_to_brain = True
        self._heartbeat["shutdown_ack"] = reply.is_stopping

        if reply.is_stopping:
            self._set_state(State.DISCONNECTED, "brain_stopping", "The Brain was told to stop.")
        else:
            self._set_state(State.CONNECTED)
        if is_new_exit_request:
            self.note_asked_to_stop()
            self._notify(self._on_exit_request)
            self.exit_requested.set()
        if is_new_stop:
            self._notify(self._on_brain_stopping)
        return is_new_stop

    def _handle_failure(self, failure: _Failure, failures_in_a_row: int) -> None:
        self._is_known_to_brain = False
        if failure.code == "unauthorized":
            self._token.refresh()
        # The Brain is done with this id, but the process lives, and must not stay unseen.
        if failure.code in ("process_ended", "identity_conflict") and not self._stopped.is_set():
            self._heartbeat["process_instance_id"] = str(uuid.uuid4())
        # The Brain may close a kept-alive connection, and a token may have been rotated: one failure of a
        # good connection is no news.
        if self.state is not State.CONNECTED or failures_in_a_row > 1:
            self._set_state(State.DISCONNECTED, failure.code, str(failure))

    def _set_state(self, state: State, reason_code: str = "", reason: str = "") -> None:
        if not self._stopped.is_set() and (state, reason) != (self.state, self.reason):
            self.state, self.reason, self.reason_code = state, reason, reason_code
            self._notify(self._on_state_change, state, reason)

    def _notify(self, callback: Callable[..., object] | None, *arguments: object) -> None:
        if callback is None or self._stopped.is_set():
            return
        try:
            callback(*arguments)
        except (Exception, SystemExit):
            _log.exception("A callback of the UiClient failed. The heartbeats go on.")
