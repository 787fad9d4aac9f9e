#!/usr/bin/env python3
"""Starts Tabletop from this folder, after installing what it needs into `.venv`.

python3 run.py [ARGUMENT...]          the app, or any of its commands
python3 run.py test [ARGUMENT...]     the tests; the arguments go to pytest
python3 run.py build [ARGUMENT...]    the executables, in dist/; the arguments go to PyInstaller
"""

# An older Python must get as far as the message that it is too old, so the syntax is plain.
import os
import re
import subprocess
import sys
import sysconfig
from pathlib import Path

OLDEST_PYTHON = (3, 11)
ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
TOOLS = {
    "test": ["pytest", "--numprocesses=auto", "--dist=worksteal"],
    "build": ["PyInstaller", "--noconfirm", "build.spec"],
}
# In what pip says. With no wheel, it finds nothing to install, or fails to compile the source.
NO_CONNECTION = re.compile(
    r"connection broken by|ConnectionPool|Could not fetch URL|incomplete-download"
)
NO_WHEEL = re.compile(
    r"No matching distribution|ResolutionImpossible|subprocess-exited-with-error|Failed to build"
)


def main(arguments):
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("Tabletop needs Python 3.11 or later, and this is " + sys.version.split()[0])
    tool = TOOLS.get(arguments[0]) if arguments else None
    install("dev" if tool else "app")
    if tool:
        os.chdir(ROOT)
        hand_over([str(PYTHON), "-m", *tool, *arguments[1:]])
    else:
        # -P: a stray yaml.py in the caller's folder must not stand in for a library.
        hand_over([str(PYTHON), "-P", "-m", "tabletop", *arguments])


def install(part):
    """Does nothing if `part` was installed in this folder from these same files."""
    sources = [(ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt")]
    wanted = b"\n".join([os.fsencode(ROOT), *sources])
    receipts = [VENV / (name + ".installed") for name in (part, "dev")]
    if PYTHON.exists() and any(each.exists() and each.read_bytes() == wanted for each in receipts):
        return
    print("Installing into", VENV, "(only this once)...", file=sys.stderr)
    if not can_import("pip"):
        # An environment whose Python has gone cannot be mended in place.
        anew = [] if can_import("sys") else ["--clear"]
        if complaint_of([sys.executable, "-m", "venv", *anew, str(VENV)]) is not None:
            sys.exit(
                "Python could not make .venv. On Debian and Ubuntu, install python3-venv first."
            )
    project = ".[dev]" if part == "dev" else "."
    pip = [str(PYTHON), "-m", "pip", "--quiet", "--disable-pip-version-check"]
    said = complaint_of([*pip, "install", "--constraint", "constraints.txt", "--editable", project])
    if said is not None:
        sys.exit("The libraries could not be installed. " + why_pip_failed(said))
    # pip compiles the libraries ahead of time, but not a project that is editable.
    subprocess.call([PYTHON, "-m", "compileall", "-qq", ROOT / "tabletop"])
    receipts[0].write_bytes(wanted)


def can_import(module):
    try:
        return not subprocess.call([PYTHON, "-c", "import " + module], stderr=subprocess.DEVNULL)
    except OSError:
        return False


def complaint_of(command):
    """None if the command succeeds."""
    done = subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    # Standard output is kept for the app's own results.
    sys.stderr.buffer.write(done.stdout)
    sys.stderr.flush()
    return done.stdout.decode(errors="replace") if done.returncode else None


def why_pip_failed(said):
    # In this order: with no connection, pip also says that it found no library.
    if NO_CONNECTION.search(said):
        return "The first start needs the internet."
    if NO_WHEEL.search(said):
        return (
            "One of them has no ready-made build for Python "
            + (sysconfig.get_python_version() + " on " + sysconfig.get_platform())
            + ". Take one of the downloads that README.md lists, or try an older Python, from 3.11"
            + " on. On Windows for Arm, use the Python for x86-64."
        )
    return "The lines above say why."


def hand_over(command):
    if os.name == "nt":  # where exec gives the prompt back before the program has ended
        sys.exit(subprocess.run(command).returncode)
    os.execv(command[0], command)


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
    except OSError as error:
        sys.exit("Tabletop could not be started: " + str(error))
