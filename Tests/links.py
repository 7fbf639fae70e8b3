#!/usr/bin/python3
"""Finds a link in a row and follows it, as a screen reader does. Needs a display and a session bus.

links.py STEADYTIMELINE
"""

import os
import subprocess
import sys
import tempfile
import time

import pyatspi
from gi.repository import GLib


def wait_for(role, name):
    deadline = time.monotonic() + 30
    while time.monotonic() < deadline:
        while GLib.MainContext.default().iteration(False):
            pass
        for app in filter(None, pyatspi.Registry.getDesktop(0)):
            app.clearCache()
            if found := pyatspi.findDescendant(app, lambda node: node and (node.getRole(), node.name) == (role, name)):
                return found
        time.sleep(0.05)
    sys.exit(f"FAILED: there is no {role} named {name!r}")


with tempfile.TemporaryDirectory() as folder:
    settings = os.environ | {"GTK_A11Y": "atspi", "XDG_CACHE_HOME": folder}
    with subprocess.Popen([sys.argv[1]], env=settings) as program:
        try:
            wait_for(pyatspi.ROLE_LINK, "#sample").queryAction().doAction(0)
            # The example puts a followed link in its title bar.
            wait_for(pyatspi.ROLE_LABEL, "https://example.com/tags/sample")
        finally:
            program.terminate()
print("links: 1 passed, 0 failed")
