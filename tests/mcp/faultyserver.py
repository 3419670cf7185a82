"""An MCP server over stdio, written from the specification, that goes wrong as real ones will not on demand.

Usage: faultyserver.py MANNER LOG
It notes each method that it hears in LOG, and ignores the end of its input.
"""

import json
import os
import subprocess
import sys
import time

manner, log = sys.argv[1:]
names = ["echo", "hang", "late", "big", "huge", "flood", "die", "drop", "ask",
         "taken", "with.dot", "x" * 64, "echo"]
held = []
is_initialized = False


def send(**fields):
    print(json.dumps({"jsonrpc": "2.0", **fields}), flush=True)


def text(content):
    return {"content": [{"type": "text", "text": content}]}


def call(request):
    name = request["params"]["name"]
    if name == "die":
        sys.exit(3)
    while name == "flood":
        send(method="notifications/message", params={"level": "info", "data": "again"})
    if name == "late":
        held.append(request["id"])
    if name in ("hang", "late"):
        return None
    if name == "drop":
        names.remove("big")
        send(method="notifications/tools/list_changed")
    if name == "ask":
        send(id=request["id"], method="sampling/createMessage", params={})
        return text(sys.stdin.readline())
    sizes = {"big": 1_000_000, "huge": 2_000_000}  # Six bytes each, once escaped.
    return text("あ" * sizes[name] if name in sizes else f"pid {os.getpid()}")


def answer(request):
    if request["method"] == "initialize":
        version = "2031-01-01" if manner == "future" else "2025-06-18"
        about = {"name": "odd", "version": "1"}
        return {"protocolVersion": version, "capabilities": {"tools": {}}, "serverInfo": about}
    assert is_initialized
    if request["method"] == "tools/call":
        return call(request)
    start = int(request["params"].get("cursor", 0))
    page = {"tools": [{"name": name, "inputSchema": {"type": "object"}} for name in names[start:start + 5]]}
    return {**page, "nextCursor": str(start + 5)} if start + 5 < len(names) else page


if manner == "crash":
    sys.exit(f"The key {os.environ['KEY']} is wrong.")
subprocess.Popen([sys.executable, "-c", "import time; time.sleep(600)", log], start_new_session=True)
for line in sys.stdin:
    message = json.loads(line)
    with open(log, "a", encoding="utf-8") as file:
        print(message["method"], file=file)
    if manner == "junk":
        sys.stdout.buffer.write(b'Listening!\r\n\xff\xfe{\n[]\n{"id": 1}\n\n')
    is_initialized = is_initialized or message["method"] == "notifications/initialized"
    if message["method"] == "notifications/cancelled" and held:
        send(id=held.pop(), result=text("too late"))
    if "id" in message and manner != "mute" and (result := answer(message)) is not None:
        send(id=message["id"], result=result)
time.sleep(600)
