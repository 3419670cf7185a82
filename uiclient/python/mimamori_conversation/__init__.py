"""Conversations with Mimamori's Brain. The module mimamori_uiclient offers all these names too.

    for sentence in Conversation().ask("Why is the sky blue?").sentences():
        speak(sentence)
"""

from ._conversation import AsyncConversation, Conversation
from ._errors import BrainError, ProviderRefusal
from ._events import Approval, Connection, Event, Question, Text, Thinking, ToolEnded, ToolStarted, Waiting
from ._reply import AsyncReply, Reply
from ._sentences import SentenceSplitter, sentences
from ._values import Agent, Answer, Image, Message, StopReason, ToolCall, ToolOutcome, describe_input

__all__ = [
    "Agent", "Answer", "Approval", "AsyncConversation", "AsyncReply", "BrainError", "Connection",
    "Conversation", "Event", "Image", "Message", "ProviderRefusal", "Question", "Reply", "SentenceSplitter",
    "StopReason", "Text", "Thinking", "ToolCall", "ToolEnded", "ToolOutcome", "ToolStarted", "Waiting",
    "describe_input", "sentences",
]
