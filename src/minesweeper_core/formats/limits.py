"""How much a file may hold. Beyond this it is refused at once."""

from ..messages import InputError, msg

MAX_FILE_MEGABYTES = 10
MAX_FILE_BYTES = MAX_FILE_MEGABYTES * 1024 * 1024
MAX_EVENTS = 500_000
MAX_CLICKS = 50_000
MAX_HOURS = 1_000


def check_file_size(size: int) -> None:
    if size > MAX_FILE_BYTES:
        raise InputError(msg("This file is larger than the limit of {most} MB.", most=MAX_FILE_MEGABYTES))


def too_long() -> InputError:
    return InputError(
        msg(
            "This replay is over the limit of {events} events, {clicks} clicks or {hours} hours.",
            events=MAX_EVENTS,
            clicks=MAX_CLICKS,
            hours=MAX_HOURS,
        )
    )
