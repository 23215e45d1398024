"""Two browsers of two tabs on either interpreter, clumsy players, kills and little room, against a model."""

from collections import Counter

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from minesweeper_core.app.daily.days import ended_attempt_at
from minesweeper_core.app.daily.sharing import share_text
from minesweeper_core.app.engine.effects import ShareText
from minesweeper_core.app.engine.events import Visibility
from minesweeper_core.app.engine.names import duration
from minesweeper_core.rules.grid import squares
from tests import effort
from tests.app.driver import DAY, DIALOGS, NOON, Host, Killed, Page, Storage, backup_of, restore, statistics

PLAIN = "?mode=classic&width=7&height=6&mines=9"
ADDRESSES = ["", PLAIN, "?mode=daily&difficulty=beginner"]
BAR = [
    "scene.new_game",
    "scene.take_back",
    "scene.same_board",
    "scene.pause",
    "scene.hint",
    "scene.odds",
    "scene.undo",
    "page.back",
]
OPENERS = [
    *DIALOGS,
    "share.show",
    "review.show",
    "puzzles.start",
    "analysis.analyse",
    "analysis.show",
    "analysis.ask",
    "embed.show",
]
picks = st.integers(0, 999)
tabs = st.sampled_from([0, 0, 0, 0, 1, 1, 2, 2, 3])
# Most steps run to their end. The others are killed before that many writes.
kills = st.sampled_from([None] * 24 + list(range(12)))


class Browser:
    """A storage, and what its player has seen while nothing was waiting to be written."""

    def __init__(self):
        self.storage = Storage()
        self.games = {}  # unfinished, by identity: the slot
        self.results = {}  # by identity: the row first seen
        self.endings = {}  # by identity: every ending that any tab came to, seen or not
        self.owed = {}  # by identity: whether a game that ended on the starter was won
        self.helped = set()  # layouts
        self.too_late_for_best = set()  # identities
        self.streak_days = set()


class TwoBrowsers(RuleBasedStateMachine):
    @initialize(seed=picks, address=st.sampled_from(ADDRESSES[1:]), starters=st.sets(tabs))
    def open_tabs(self, seed, address, starters):
        self.seeds = iter(range(1000 * seed, 10**9))
        self.unix = NOON + DAY // 2 - 1800
        self.browsers = [Browser(), Browser()]
        self.pages = [self.new_page(self.browsers[tab // 2].storage, address) for tab in range(4)]
        for tab in starters:
            self.open_on_the_starter(tab, None)
        self.backups = []
        self.links = [""]

    def new_page(self, storage, address=""):
        host = Host(next(self.seeds))
        host.unix = self.unix
        return Page(address, storage, host)

    def step(self, tab, kill, *actions):
        page, browser = self.pages[tab], self.browsers[tab // 2]
        browser.storage.writes_until_kill = kill
        try:
            for action in actions:
                session, was_over = page.session, page.game.over
                try:
                    action(page)
                    page.wait()
                finally:
                    self.note_ending(browser, session, was_over)
                self.note_screen(browser, self.pages[tab])
        except Killed:
            browser.storage.writes_until_kill = None
            self.pages[tab] = self.new_page(browser.storage)
        browser.storage.writes_until_kill = None

    def note_ending(self, browser, session, was_over):
        if session.game.over and not was_over and not session.is_placeholder:
            if session.game.board in browser.helped and session.identity not in browser.endings:
                browser.too_late_for_best.add(session.identity)
            browser.endings.setdefault(session.identity, set()).add(session.game.status == "won")
            browser.games.pop(session.identity, None)

    def note_screen(self, browser, page):
        session, in_play = page.session, page.drawn.get(("root", "data-scene"), "play") == "play"
        if not page.store.survives_reload:
            return
        if session.in_progress and session.game.opened and session.identity not in browser.endings:
            browser.games[session.identity] = session.slot
        elif not session.in_progress:
            browser.games.pop(session.identity, None)
        if (
            in_play
            and session.game.board
            and (page.text("hint-text") or page.having("data-odds") or session.game.over)
        ):
            browser.helped.add(session.game.board)
        if page.on_starter and session.is_unrecorded:
            browser.owed.setdefault(session.identity, session.game.status == "won")
        if session.game.over and not page.on_starter and (row := page.saves.results.find(session.identity)):
            browser.results.setdefault(session.identity, row)

    def to_the_game(self, page):
        while not page.on_starter and page.app.scenes.depth:
            page.do("page.back")
        page.do("scene.resume")

    @staticmethod
    def opening(kind, pick):
        def action(page):
            game = page.game
            wanted = list(squares(getattr(game.board, kind, 1) & ~game.opened & ~game.flags)) or [0]
            page.wait(137)
            page.click(*game.grid.position(wanted[pick % len(wanted)]))

        return action

    @rule(tab=tabs, kill=kills, pick=picks, moves=st.integers(1, 3))
    def play_a_little(self, tab, kill, pick, moves):
        self.step(tab, kill, self.to_the_game, *[self.opening("safe", pick)] * moves)

    @rule(tab=tabs, kill=kills)
    def win(self, tab, kill):
        self.step(tab, None, self.to_the_game, self.opening("safe", 0))
        for _ in range(self.pages[tab].game.grid.area):
            game = self.pages[tab].game
            left = game.board.safe & ~game.opened & ~game.flags if game.board and not game.over else 0
            if left and game.grid.area < 100:
                is_last = game.board.cascade(left & -left) | game.opened == game.board.safe
                self.step(tab, kill if is_last else None, self.opening("safe", 0))

    @rule(tab=tabs, kill=kills, pick=picks)
    def lose(self, tab, kill, pick):
        self.step(tab, kill, self.to_the_game, self.opening("mines", pick))

    @rule(tab=tabs, kill=kills, pick=picks, button=st.sampled_from([1, 2, 2]))
    def press_a_square_of_any_scene(self, tab, kill, pick, button):
        self.step(
            tab, kill, lambda page: page.click(*page.grid.position(pick % page.grid.area), button=button)
        )

    @rule(tab=tabs, kill=kills, commands=st.lists(st.sampled_from(BAR), min_size=1, max_size=3))
    def press_controls(self, tab, kill, commands):
        self.step(
            tab,
            kill,
            *[lambda page, command=command: self.command(tab, page, command) for command in commands],
        )

    def command(self, tab, page, command):
        browser, session = self.browsers[tab // 2], page.session
        moves = len(session.game.moves)
        if command == "scene.undo":
            browser.games.pop(session.identity, None)  # it may leave no move to keep
        page.do(command)
        if len(session.game.moves) < moves and page.store.survives_reload:
            browser.helped.add(session.game.board)

    @rule(
        tab=tabs, kill=kills, opener=st.sampled_from(OPENERS), chosen=st.lists(picks, min_size=1, max_size=5)
    )
    def explore(self, tab, kill, opener, chosen):
        def use(page, pick):
            found = [each for each in page.controls() if each["tag"] == "button" or "value" in each]
            if not found:
                return
            control, browser = found[pick % len(found)], self.browsers[tab // 2]
            if control["data-do"] == "statistics.delete":
                browser.results.clear()
                browser.owed.clear()
            if control["data-do"] in ("picker.remove", "scene.undo"):
                browser.games.clear()
            page.use(control, **({"value": control["value"]} if "value" in control else {}))

        uses = [lambda page, pick=pick: use(page, pick) for pick in chosen]
        self.step(tab, kill, lambda page: page.do(opener), *uses)

    @rule(tab=tabs, kill=kills, address=st.sampled_from(ADDRESSES), politely=st.booleans())
    def reload(self, tab, kill, address, politely):
        self.step(tab, kill, lambda page: page.reload(address) if politely else page.load(address))

    @rule(tab=tabs, kill=kills)
    def open_on_the_starter(self, tab, kill):
        self.step(tab, kill, lambda page: page.load(PLAIN, starter=True))

    @rule(tab=tabs, kill=kills)
    def hand_over(self, tab, kill):
        if self.pages[tab].on_starter:
            self.step(tab, kill, Page.hand_over)

    @rule(tab=tabs, kill=kills)
    def hear_the_other_tab(self, tab, kill):
        self.step(tab, kill, Page.hear_other_tabs)

    @rule(source=tabs, tab=tabs)
    def follow_a_link(self, source, tab):
        self.hand_over(source, None)
        self.step(
            source, None, lambda page: page.do("share.show"), lambda page: page.do("share.send"), Page.back
        )
        _, mark, fragment = self.pages[source].asked(ShareText)[-1].text.partition("#")
        self.step(tab, None, lambda page: page.reload(mark + fragment))

    @rule(tab=tabs, kill=kills)
    def come_back_to_a_tab(self, tab, kill):
        self.step(tab, kill, lambda page: page.send(Visibility(True)))

    @rule(seconds=st.sampled_from([1799, 3600, DAY]))
    def pass_time(self, seconds):
        self.unix += seconds
        for page in self.pages:
            page.host.unix += seconds

    @rule(browser=st.integers(0, 1), free=st.none() | st.none() | st.integers(0, 1500))
    def set_room(self, browser, free):
        storage = self.browsers[browser].storage
        storage.quota = None if free is None else storage.used() + free

    @rule(source=tabs, tab=tabs, kill=kills, pick=picks)
    def back_up_and_restore(self, source, tab, kill, pick):
        self.hand_over(source, None)
        self.hand_over(tab, None)
        self.step(source, None, backup_of)
        self.backups.append((backup_of(self.pages[source]), self.pages[source].history))
        data, rows = self.backups[-1 - pick % len(self.backups)]
        page = self.pages[tab]
        self.step(tab, kill, lambda page: restore(page, data))
        if self.pages[tab] is page and page.notice.count("Backup restored"):
            found = {row.identity for row in page.history}
            assert found >= {row.identity for row in rows}

    @invariant()
    def nothing_is_lost_or_doubled_if_every_tab_died_now(self):
        for browser in self.browsers:
            twin = self.new_page(dict(browser.storage.items))
            assert not twin.notice and not twin.store.keys("result.")
            self.check_games(browser, twin)
            self.check_results(browser, twin)

    def check_games(self, browser, twin):
        saved = twin.saves.games.everything()
        finished = {row.identity for row in twin.history}
        for identity, slot in list(browser.games.items()):
            if identity not in {each.listing.identity for each in saved} | finished:
                assert len(twin.saves.games.to_take_back(slot)) >= 5, f"{identity} of {slot.key} is lost"
                del browser.games[identity]

    def check_results(self, browser, twin):
        history, ledger = twin.history, twin.saves.results.ledger()
        rows = {row.identity: row for row in history}
        stored = "".join(text for key, text in twin.storage.items.items() if key.startswith("history."))
        assert all(stored.count(f'"{identity}"') == 1 for identity in rows)
        assert all(rows.get(identity) == row for identity, row in browser.results.items())
        # An ending that was on show is the one that counts, unless the game had ended another way before.
        for identity, won in browser.owed.items():
            assert (
                rows[identity].won == won
                or identity in self.ended_elsewhere(browser)
                or len(browser.endings[identity]) > 1
            )
        played = {category: ledger.total(category) for category in ledger.tallies}
        assert +Counter({category: tally.games for category, tally in played.items()}) == Counter(
            row.category for row in history
        )
        assert sum(tally.wins for tally in played.values()) == sum(row.won for row in history)
        for category in played:
            times = sorted(
                (row.ms, row.when, row.identity) for row in history if row.category == category and row.won
            )
            assert ledger.best.get(category, []) == ([] if category.assisted else times[:10])
        for identity in browser.too_late_for_best & rows.keys():
            assert identity in self.ended_elsewhere(browser) or not rows[identity].is_timed
        attempts = twin.saves.results.attempts()
        earned = {key.partition("/")[0] for key, attempt in attempts.items() if attempt.earns_streak}
        assert earned >= browser.streak_days
        browser.streak_days = earned
        self.check_agreement(twin, rows, attempts)

    def ended_elsewhere(self, browser):
        return next(other.endings for other in self.browsers if other is not browser)

    def check_agreement(self, twin, rows, attempts):
        for attempt in attempts.values():
            if row := rows.get(attempt.identity):
                assert (attempt.outcome == "won", attempt.ms) == (row.won, row.ms)
        row, card = rows.get(twin.session.identity), twin.text("panel-body")
        if row and twin.status == "won":
            assert ("counts as a loss" in card) == (not row.won)
            assert not row.won or str(duration(row.ms)).replace("\u00a0", " ") in card
        if (
            row
            and (attempt := ended_attempt_at(twin.app, twin.session.slot))
            and (text := share_text(twin.app, twin.session.slot, attempt))
            and row.identity in {each.identity for each in attempts.values()}
        ):
            assert ("Cleared" in text, str(duration(row.ms)) in text) == (row.won, True)
        own = twin.play.last_own_slot
        unaided = [each for each in rows.values() if each.category == (own.mode, own.size, False)]
        if unaided:
            shown = statistics(twin)
            assert (shown["Games"], shown["Wins"]) == (len(unaided), sum(each.won for each in unaided))


TestTwoBrowsers = TwoBrowsers.TestCase
TestTwoBrowsers.settings = settings(max_examples=effort.count(12, thorough=100), stateful_step_count=40)
