"""Random players. After every step the screen equals a fresh render, and a reload restores the game."""

import copy

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from minesweeper_core.app.engine.events import Click, Focus, Mouse, Touch, Turn, Visibility
from minesweeper_core.app.engine.session import Phase
from minesweeper_core.app.shell.screen import as_text_or_markup
from minesweeper_core.rules.grid import squares
from tests import effort
from tests.app.driver import DAY, DIALOGS, Host, Page

picks = st.integers(0, 999)
ADDRESSES = ["?width=5&height=4&mines=4", "?mode=no-guess&width=6&height=5&mines=7", "?mode=daily"]
BUTTONS = (
    "scene.new_game",
    "scene.take_back",
    "scene.pause",
    "scene.hint",
    "scene.toggle_flagging",
    "page.close_dialogs",
)
KEYS = [" ", "ArrowRight", "ArrowDown", "End", "Escape", *"fhoupnjas?"]


def shown(frame):
    return {key: value for key, value in frame.items() if value is not None}


class Player(RuleBasedStateMachine):
    @initialize(address=st.sampled_from(ADDRESSES), seed=picks)
    def arrive(self, address, seed):
        self.page = Page(address, host=Host(seed))

    def square(self, pick):
        return pick % self.page.grid.area

    @rule(
        pick=picks,
        kind=st.sampled_from(["safe", "safe", "safe", "mines", "all"]),
        button=st.sampled_from([1, 1, 2, 4]),
    )
    def click(self, pick, kind, button):
        game = self.page.game
        wanted = list(squares(getattr(game.board, kind, 0) & ~game.opened)) or range(game.grid.area)
        self.page.click(*self.page.grid.position(self.square(wanted[pick % len(wanted)])), button=button)

    @rule(buttons=st.integers(0, 7), pick=st.none() | picks)
    def mouse(self, buttons, pick):
        self.page.send(Mouse(buttons, pick and self.square(pick), self.page.host.ms))

    @rule(
        phase=st.sampled_from(["down", "move", "up", "cancel"]),
        pick=picks,
        finger=st.integers(1, 2),
        x=st.integers(0, 14),
    )
    def touch(self, phase, pick, finger, x):
        self.page.send(Touch(phase, finger, self.square(pick), x, 0, self.page.host.ms, finger == 1))

    @rule(pick=picks)
    def screen_reader_click(self, pick):
        self.page.send(Click(self.square(pick), self.page.host.ms, True))

    @rule(key=st.sampled_from(KEYS))
    def key(self, key):
        self.page.press(key)

    @rule(ms=st.sampled_from([0, 30, 500, 2500]))
    def wait(self, ms):
        self.page.wait(ms)

    @rule(event=st.sampled_from([Visibility(False), Visibility(True), Turn(True), Turn(False), Focus(None)]))
    def window(self, event):
        self.page.send(event)

    @rule(command=st.sampled_from(BUTTONS))
    def button(self, command):
        self.page.do(command)

    @rule()
    def reload(self):
        before = self.page.session
        ms = before.clock.read(self.page.host.ms)
        self.page.reload()
        after = self.page.session
        if after.slot == before.slot:
            assert after.clock.read(self.page.host.ms) == ms

    @invariant()
    def what_is_drawn_equals_a_fresh_render(self):
        app = self.page.app
        fresh = {key: as_text_or_markup(key[1], value, app.catalogue) for key, value in app.draft().items()}
        assert shown(self.page.drawn) == shown(fresh)

    @invariant()
    def a_crash_now_would_lose_no_move(self):
        ours = self.page.session
        if not ours.in_progress and ours.slot.mode == "daily":
            return  # it gives way to today's
        twin = Page(storage=self.page.storage.items, host=copy.deepcopy(self.page.host))
        theirs = twin.session
        assert not twin.notice
        assert (theirs.slot, theirs.game.moves, theirs.game.picture()) == (
            ours.slot,
            ours.game.moves,
            ours.game.picture(),
        )
        assert (theirs.phase is Phase.PAUSED, theirs.assisted) == (ours.phase is Phase.PAUSED, ours.assisted)

    @invariant()
    def each_game_is_counted_once(self):
        history, ledger = self.page.history, self.page.saves.results.ledger()
        assert len({result.identity for result in history}) == len(history)
        assert sum(ledger.total(category).games for category in ledger.tallies) == len(history)


class Explorer(Player):
    """Also opens every dialog, and presses whatever it finds there."""

    @rule(command=st.sampled_from(DIALOGS))
    def open_dialog(self, command):
        self.page.do(command)

    @precondition(lambda self: self.page.controls())
    @rule(chosen=st.lists(picks, min_size=1, max_size=4))
    def use_controls(self, chosen):
        for pick in chosen:
            if found := [each for each in self.page.controls() if each["tag"] == "button" or "value" in each]:
                control = found[pick % len(found)]
                self.page.use(control, **({"value": control["value"]} if "value" in control else {}))
                self.page.wait()

    @rule()
    def next_day(self):
        self.page.host.unix += DAY
        self.page.send(Visibility(True))


TestPlayer = Player.TestCase
TestPlayer.settings = settings(max_examples=effort.count(25, thorough=100), stateful_step_count=50)
TestExplorer = Explorer.TestCase
TestExplorer.settings = settings(max_examples=effort.count(25, thorough=100), stateful_step_count=60)
