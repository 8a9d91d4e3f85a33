"""What the scripts that listen to the real window share."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path

PROGRAMS = Path(sys.argv[1])


def output(*command: str | Path) -> str:
    return subprocess.run(command, capture_output=True, text=True, timeout=30).stdout


def eventually(what: str, is_so: Callable[[], object]) -> None:
    deadline = time.monotonic() + 60
    while not is_so():
        if time.monotonic() > deadline:
            sys.exit(f"Never came true: {what}")
        time.sleep(0.05)


def start(owner: ExitStack, *command: str | Path, stdout: int = subprocess.DEVNULL) -> subprocess.Popen[bytes]:
    process = subprocess.Popen(command, stdout=stdout, stderr=subprocess.DEVNULL, bufsize=0)
    owner.callback(process.wait)
    owner.callback(process.kill)
    return process


def private_desktop(owner: ExitStack) -> Path:
    """Starts a bus and a window manager for a new home folder, which it returns."""
    home = Path(owner.enter_context(tempfile.TemporaryDirectory()))
    folders = ["HOME", "XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR", "XDG_STATE_HOME"]
    os.environ |= {name: str(home) for name in folders}
    os.environ |= {"PULSE_SERVER": f"unix:{home}/pulse/native", "DBUS_SESSION_BUS_ADDRESS": f"unix:path={home}/bus", "LC_ALL": "C.UTF-8"}
    start(owner, "dbus-daemon", "--session", f"--address=unix:path={home}/bus")
    eventually("the bus listens", (home / "bus").exists)
    (home / "alternation").mkdir()
    # Deals of any other kind would be made in the background, and take a core.
    (home / "alternation/settings.ron").write_text("(version: 3, new_deals: Random, tips_left: [])")
    start(owner, "openbox")
    return home


def open_game(owner: ExitStack, *arguments: str) -> None:
    game = start(owner, PROGRAMS / "alternation", *arguments)
    eventually("the window opens", lambda: output("xdotool", "getwindowfocus", "getwindowpid") == f"{game.pid}\n")
