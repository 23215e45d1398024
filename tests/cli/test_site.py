"""`serve` and `build`."""

import struct
from io import StringIO

import segno

from tools.server import Server
from tools.site.assemble import PACKAGED_SITE


def test_build_leaves_other_files_alone(command, refused, tmp_path):
    (tmp_path / "CNAME").write_text("mine")
    (tmp_path / "index.html").write_text("my blog")
    assert "index.html is not from this game" in refused("build", tmp_path)
    assert (tmp_path / "index.html").read_text() == "my blog"
    assert command("build", tmp_path, "--force")[0] == 0
    (tmp_path / "boot.js").write_text("an older version")
    assert "1 written" in command("build", tmp_path)[1]
    assert (tmp_path / "boot.js").read_bytes() == (PACKAGED_SITE / "boot.js").read_bytes()
    assert (tmp_path / "CNAME").read_text() == "mine"
    assert "is a file" in refused("build", tmp_path / "CNAME")


def test_serve_never_wanders_to_another_port(refused, tmp_path):
    other = Server(tmp_path)
    try:
        assert "is in use" in refused("--port", other.server_port, "--no-open")
    finally:
        other.stop()
    assert "0 to 65535" in refused("serve", "--port", 70_000)


def test_an_unknown_command(refused):
    assert "invalid choice" in refused("sweep")


def test_a_base_url_makes_the_preview_picture_absolute(command, tmp_path):
    command("build", tmp_path, "--base-url", "https://example.org/a&b/index.html")
    page, picture = (
        (tmp_path / "index.html").read_text("utf-8"),
        (tmp_path / "screenshots/preview.png").read_bytes(),
    )
    assert 'property="og:image" content="https://example.org/a&amp;b/screenshots/preview.png"' in page
    assert struct.unpack_from(">II", picture, 16) == (1200, 630)


def test_build_says_what_to_do_next_and_draws_the_address_as_a_qr_code(command, tmp_path):
    address, code = "https://example.org/game/", StringIO()
    segno.make_qr(address).terminal(code, compact=True)
    plain, with_address = (command("build", tmp_path, *more)[1] for more in ((), ("--base-url", address)))
    assert "upload that folder" in plain and "Install the app" in plain and "█" not in plain
    assert code.getvalue() in with_address and address in with_address
