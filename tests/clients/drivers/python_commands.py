"""The commands and events of ../driver.h in Python's terms, for the plain driver and the one for asyncio."""

import base64
import json
import os
import sys

from mimamori_uiclient import Approval, Image, Question, Text, Thinking, ToolEnded, ToolStarted, Waiting


def connect(kind):
    brain_url, token, session_id = sys.argv[1:]
    return kind(session_id, brain_url=brain_url, token=token, ttl=3600)


def read_command():
    line = sys.stdin.buffer.readline()
    return json.loads(line) if line else None


def ask(conversation, command):
    options = command["options"]
    images = [Image("image/png", base64.b64decode(options.pop("png")))] if "png" in options else []
    return conversation.ask(command["message"], request_id=command["id"], images=images, **options)


def call(conversation, command):
    prompt, value = command.get("prompt"), command.get("value")
    return {
        "approve": lambda: conversation.answer_approval(prompt, value),
        "answer": lambda: conversation.answer_question(prompt, value),
        "keep_alive": conversation.keep_alive,
        "history": conversation.read_history,
        "remove": conversation.remove,
        "ready": conversation.check_readiness,
        "warm": lambda: conversation.warm(value),
    }[command["do"]]()


def report(name, **fields):
    os.write(sys.stdout.fileno(), json.dumps({"on": name, **fields}).encode() + b"\n")


def report_result(messages=None, code="ok"):
    report("result", code=code, messages=[
        f"{each.role}: {each.text}" + (f" ({each.stop_reason})" if each.stop_reason else "")
        for each in messages or ()])


def report_event(reply, event):
    def tell(name, text, **fields):
        report(name, id=reply.answer.request_id, text=text, **fields)

    if isinstance(event, Text):
        tell("text", event.text)
    elif isinstance(event, Thinking):
        tell("thinking", event.text)
    elif isinstance(event, Waiting):
        tell("waiting", event.what)
    elif isinstance(event, ToolStarted):
        tell("tool", f"{event.tool}: {event.description}")
    elif isinstance(event, ToolEnded):
        tell("tool", f"{event.tool} {event.outcome}")
    elif isinstance(event, Approval):
        tell("approval", f"{event.tool} {event.description}", prompt=event.id)
    elif isinstance(event, Question):
        tell("question", f"{event.text} {'/'.join(event.choices)}", prompt=event.id)
    else:
        tell("connection", "joined" if event.is_connected else "lost")


def report_ending(answer, error=None):
    report("finished", id=answer.request_id, text=answer.text, stop_reason=answer.stop_reason,
           agent=answer.agent, output_tokens=answer.output_tokens,
           tools=[f"{each.tool} {each.outcome}" for each in answer.tool_calls],
           code=error.code if error else "ok", subject=error and error.subject,
           provider_status=error and error.provider and error.provider.status,
           tools_that_ran=error.tools_that_ran if error else [])
