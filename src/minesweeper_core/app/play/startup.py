"""Opens a visit's first scene, after finishing whatever earlier visits left undone."""

from ...messages import Message
from ..engine.hand_over import store_handed_over, take_over
from ..engine.slots import DEALT_MODES
from ..shell.app import App
from ..shell.features import mode_named
from ..shell.registry import FEATURES
from ..store.migrations import remove_numbered_copy
from ..store.saves import OPEN_SCENE
from .recording import migrate, record_unrecorded_games, tidy_embeds
from .scene import PlayScene


def start(app: App) -> None:
    scene, hand_over = PlayScene(app), app.visit.hand_over
    _open_first_game(app)
    app.scenes.push(scene)
    scene.jobs.start("embeds", tidy_embeds(app), first_ms=0)
    for text in hand_over["notices"] if hand_over else ():
        app.notify(Message(text, None, {}))
    _reopen_scene(app)
    if app.visit.fragment != app.play.link:
        app.run("page.follow_link", fragment=app.visit.fragment)
    if app.address.embed:
        app.scenes.set_floor()


def _open_first_game(app: App) -> None:
    saves, play, hand_over = app.saves, app.play, app.visit.hand_over
    saves.complete()
    migrate(app)
    if hand_over:
        store_handed_over(saves.games, hand_over)
    # Saving through `saves.games` would make it forget which game is in play.
    record_unrecorded_games(app, saves.games_of(app.address.embed))
    if hand_over:
        take_over(play, app.controls, hand_over)
    else:
        slot = play.slot_asked_for(app.address)
        play.open(mode_named(app, slot.mode).slot_at_start(slot))
    remove_numbered_copy(saves.games, play.session)


def _reopen_scene(app: App) -> None:
    """Open the scene that the URL names as its mode. With no such wish, open the one that was left last."""
    address, visit = app.address, app.visit
    left, part = ("", "") if address.embed else app.saves.read(OPEN_SCENE)
    is_free = not (address.mode or address.size or visit.hand_over)
    wanted = left if is_free else address.mode
    if not visit.fragment and wanted in FEATURES and wanted not in DEALT_MODES:
        app.feature(wanted).reopen(part if wanted == left else "")
    elif left:
        app.saves.add(OPEN_SCENE, ("", ""))
