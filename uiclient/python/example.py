#!/usr/bin/env python3
"""A whole monitored UI in Python, less the user interface."""

import argparse
import sys

from mimamori_uiclient import StartError, State, UiClient


def say(line: str) -> None:
    # In one piece, since the client calls back from its own thread.
    print(f"{line}\n", end="", flush=True)


def show_state(state: State, reason: str) -> None:
    say("Connected to the Brain." if state is State.CONNECTED else f"Not connected. {reason}")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kind", default="python-example", help="what sort of UI this is")
    parser.add_argument("--target", help="which one of its kind on this host")
    parser.add_argument("--policy", default="host:1", help="host:N, limit:N or multi")
    parser.add_argument("--interval", type=float, default=5, help="seconds between heartbeats")
    parser.add_argument("--expiry", type=float, help="seconds of silence until it counts as not responding")
    parser.add_argument("--retention", type=float, help="seconds that the Brain keeps its record after that")
    flags = parser.parse_args()

    client = UiClient(flags.kind, target=flags.target, policy=flags.policy, interval=flags.interval,
                      expiry=flags.expiry, retention=flags.retention, exits_on_termination=True,
                      check_in_within=10, on_state_change=show_state)
    try:
        with client:
            say(f"Running as {flags.kind}/{client.target}.")
            # The UI's own loop. If it ever hangs for ten seconds, the heartbeats stop.
            while not client.exit_requested.wait(timeout=1):
                client.check_in()
            print("The operator asked this UI to exit.")
    except StartError as error:
        print(error, file=sys.stderr)
        return error.exit_code
    return 0


if __name__ == "__main__":
    sys.exit(main())
