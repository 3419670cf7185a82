"""Drives an AsyncConversation, and reads each reply in a task."""

import asyncio

import python_commands as commands
from mimamori_uiclient import AsyncConversation, BrainError


async def follow(reply):
    try:
        async for event in reply:
            commands.report_event(reply, event)
        commands.report_ending(await reply.wait())
    except BrainError as error:
        commands.report_ending(reply.answer, error)


async def main():
    conversation = commands.connect(AsyncConversation)
    replies, followers = {}, []
    while command := await asyncio.to_thread(commands.read_command):
        if command["do"] == "ask":
            replies[command["id"]] = commands.ask(conversation, command)
            followers.append(asyncio.create_task(follow(replies[command["id"]])))
        elif command["do"] == "cancel":
            replies[command["id"]].cancel()
        else:
            try:
                commands.report_result(await commands.call(conversation, command))
            except BrainError as error:
                commands.report_result(code=error.code)


asyncio.run(main())
