"""A desktop with the Orca screen reader, whose speech can be read back. It needs Debian's packages."""

import os
import re
import subprocess
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

PACKAGES = """orca speech-dispatcher speech-dispatcher-espeak-ng espeak-ng xvfb xdotool dbus-x11 at-spi2-core
openbox xclip x11-xkb-utils x11-xserver-utils"""
# Keys go to the whole window, so it has no address bar, and can reach no host but this one.
CHROMIUM_FLAGS = (
    "--force-renderer-accessibility",
    "--kiosk",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
)
_QUIET_SECONDS = 0.8  # a key cuts off speech that is still waiting
_PATIENT_SECONDS = 3
_UNBUFFERED = """import orca.debug, orca.settings
orca.debug.debugFile.reconfigure(line_buffering=True)
orca.settings.enableKeyEcho = False
orca.settings.sayAllOnLoad = False
"""


class Orca:
    def __init__(self, log: Path, environment: dict[str, str]) -> None:
        self.environment = environment
        self._log = log
        self._read = 0

    def listen(self) -> list[str]:
        """What it has said since it was last asked, once it has fallen silent."""
        said: list[str] = []
        last = time.monotonic()
        while time.monotonic() - last < (_QUIET_SECONDS if said else _PATIENT_SECONDS):
            time.sleep(0.1)
            with self._log.open("rb") as log:
                log.seek(self._read)
                lines = log.read().rpartition(b"\n")[0]
            self._read += len(lines)
            if new := re.findall(r"SPEECH OUTPUT: '(.*?)' ?(?:voice=\w+)?\{", lines.decode(errors="replace")):
                said, last = said + [" ".join(each.split()) for each in new], time.monotonic()
        return said

    def press(self, *keys: str) -> list[str]:
        subprocess.run(["xdotool", "key", "--delay", "60", *keys], env=self.environment, check=True)
        return self.listen()


@contextmanager
def running_orca(home: Path) -> Iterator[Orca]:
    """Start a browser with its `environment`, and with CHROMIUM_FLAGS."""
    (home / ".local/share/orca").mkdir(parents=True)
    (home / ".local/share/orca/orca-customizations.py").write_text(_UNBUFFERED)
    (home / ".libao").write_text("default_driver=null\n")
    (home / ".config/speech-dispatcher").mkdir(parents=True)
    (home / ".config/speech-dispatcher/speechd.conf").write_text('AudioOutputMethod "libao"\n')
    (home / "run").mkdir(mode=0o700)
    environment = {
        "PATH": "/usr/bin:/bin:/usr/libexec",
        "HOME": str(home),
        "XDG_RUNTIME_DIR": str(home / "run"),
        "LANG": "C.UTF-8",
        "ACCESSIBILITY_ENABLED": "1",
        "GSETTINGS_BACKEND": "memory",
    }
    with ExitStack() as stack:

        def start(*command: str) -> subprocess.Popen[str]:
            process = subprocess.Popen(
                command,
                env=environment,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                text=True,
                start_new_session=True,
            )
            stack.enter_context(process)
            stack.callback(os.killpg, process.pid, 9)
            return process

        def first_line(*command: str) -> str:
            return next(start(*command).stdout or iter([""])).strip()

        environment["DISPLAY"] = ":" + first_line("Xvfb", "-displayfd", "1", "-screen", "0", "1280x900x24")
        environment["DBUS_SESSION_BUS_ADDRESS"] = first_line("dbus-daemon", "--session", "--print-address")
        start("at-spi-bus-launcher", "--launch-immediately", "--a11y=1", "--screen-reader=1")
        start("openbox")
        start("speech-dispatcher", "-s", "-t", "0")
        log = home / "orca.log"
        log.touch()
        time.sleep(1)
        start("orca", "--disable", "braille", "--debug-file", str(log))
        orca, deadline = Orca(log, environment), time.monotonic() + 30
        while not orca.listen():
            if time.monotonic() > deadline:
                raise TimeoutError("Orca did not speak. Another one may be running.")
        yield orca
