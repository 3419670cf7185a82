"""Drives a Conversation, and reads each reply on a thread."""

import threading

import python_commands as commands
from mimamori_uiclient import BrainError, Conversation


def follow(reply):
    try:
        for event in reply:
            commands.report_event(reply, event)
        commands.report_ending(reply.wait())
    except BrainError as error:
        commands.report_ending(reply.answer, error)


conversation = commands.connect(Conversation)
replies = {}
while command := commands.read_command():
    if command["do"] == "ask":
        replies[command["id"]] = commands.ask(conversation, command)
        threading.Thread(target=follow, args=[replies[command["id"]]], daemon=True).start()
    elif command["do"] == "cancel":
        replies[command["id"]].cancel()
    else:
        try:
            commands.report_result(commands.call(conversation, command))
        except BrainError as error:
            commands.report_result(code=error.code)
