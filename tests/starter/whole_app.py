"""Runs under Pyodide (see both.js): the app's answers to the starter's events."""

import json

from minesweeper_core.app.app import App
from minesweeper_core.app.model import events
from minesweeper_core.app.model.host import Visit

KINDS = {
    **{"mouse": events.Mouse, "touch": events.Touch, "click": events.Click, "key": events.Key},
    **{"command": events.Command, "wake": events.Wake, "focus": events.Focus, "turn": events.Turn},
    **{"attend": events.Visibility, "control": events.ControlPress},
}


class Host:
    def __init__(self, seed):
        self.time, self.layout_seed = 0, int(seed, 16)

    def now(self):
        return self.time

    def unix_time(self):
        return 1_800_000_000

    def today(self):
        return "2027-01-15"

    def local_time(self, _):
        return "2027-01-15 08:00:00"

    def seed(self):
        return self.layout_seed


def play(text):
    visit, seed, sent = json.loads(text)
    host, size = Host(seed), visit["slot"].partition(".")[2].split("x")
    query = {} if visit["link"] else dict(zip(("width", "height", "mines"), size, strict=True))
    inbox = {f"inbox.{each['id']}": json.dumps(each) for each in visit["inbox"]}
    app = App(host, None, Visit("", query, visit["link"], inbox=inbox, cursor=0))
    app.shell.preferences.change(**visit["settings"])
    answers = []
    for host.time, _, kind, *values in sent:
        answer = app.handle(KINDS[kind](*values))
        told = [list(effect) for effect in answer.effects if type(effect).__name__ == "TellHost"]
        answers.append({"changes": answer.changes, "told": told})
    return json.dumps(answers)
