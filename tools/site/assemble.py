"""Puts the site together, and names each file by its content so that versions never mix."""

import hashlib
import json
import shutil
from pathlib import Path
from string import Template

from PIL import Image

from web.starter import build as starter

from . import runtime
from .colours import palette_styles
from .facts import TABLES, catalogues, page_facts, page_words
from .licences import write_licences
from .node import PROJECT, install_packages, run_script
from .screenshots import SCREENSHOTS, preview, screenshot

WEB = PROJECT / "web"
PACKAGED_SITE = PROJECT / "src" / "minesweeper_core" / "cli" / "site"
_STARTER = {"starter": "starter/starter.js", "micropython": "starter/micropython.bin"}
_HASH_DIGITS = 16
# Nobody who has the game cached needs these.
_UNCACHED = ("starter/", "screenshots/")
# A host that serves /game as /game/ sends the page's relative addresses astray, the loader's too.
# So this is inline, and docs/hosting.md gives its hash for content security policies.
_ADD_SLASH = (
    r"/(\/|\.html?|\/index)$/.test(location.pathname)"
    "||location.replace(location.origin+location.pathname+'/'+location.search+location.hash)"
)


def build_site(site: Path) -> None:
    """Replace `site`, which must be absent, empty or an earlier build."""
    install_packages()
    site = site.resolve()
    if (site / "service-worker.js").exists() or (site / "runtime" / "pyodide.asm.wasm").exists():
        shutil.rmtree(site)
    for folder in ("runtime", "starter", "icons", "screenshots"):
        (site / folder).mkdir(parents=True)
    runtime.write_runtime(site)
    digits = run_script(
        "fonts.js", {name: str(site / runtime.FILES[name]) for name in ("segments", "pixels")}
    )
    shutil.copyfile(WEB / "manifest.json", site / "manifest.json")
    shutil.copyfile(WEB / "icons" / "icon.svg", site / "icons" / "icon.svg")
    bundles = [
        *runtime.runtime_bundles(site),
        starter.build(site / _STARTER["starter"], site / _STARTER["micropython"], catalogues()),
        {
            "entryPoints": ["web/page/markup.js"],
            "outfile": str(site / runtime.FILES["markup"]),
            "format": "esm",
            "define": {"LATER_ICONS": json.dumps(_symbols()[1])},
        },
        {
            "entryPoints": ["web/boot.js"],
            "outfile": str(site / "boot.js"),
            "define": {"DIGITS": json.dumps(digits)},
        },
        {"entryPoints": ["web/styles/retro.css"], "outfile": str(site / runtime.FILES["retro"])},
        {
            "entryPoints": ["web/embed.js"],
            "outfile": str(site / "embed.js"),
            "format": "esm",
            "define": {"TABLES": json.dumps(TABLES)},
        },
        {
            "entryPoints": ["web/styles/main.css"],
            "outfile": str(site / "styles.css"),
            "banner": {"css": palette_styles()},
        },
        {"entryPoints": ["web/styles/later.css"], "outfile": str(site / runtime.FILES["styles"])},
        {"entryPoints": ["web/styles/article.css"], "outfile": str(site / "example.css")},
    ]
    run_script("bundle.js", {"bundles": bundles, "pictures": _icons(site) + _screenshots(site)})
    for icon in site.glob("icons/*.png"):  # they have few colours, and a palette halves their bytes
        Image.open(icon).quantize().save(icon, optimize=True)
    seal(site)
    write_licences(site)
    (site / ".nojekyll").touch()


def seal(site: Path) -> None:
    """Write the pages and the service worker, which list the other files with their hashes."""
    sealed = ("index.html", "example.html", "service-worker.js", "licences", ".nojekyll")
    paths = sorted(path.relative_to(site).as_posix() for path in site.rglob("*") if path.is_file())
    files = {path: _describe(site, path) for path in paths if not path.startswith(sealed)}
    parts = {
        "icon": files["icons/icon.svg"]["url"],
        "styles": files["styles.css"]["url"],
        "article": files["example.css"]["url"],
        "boot": files["boot.js"]["url"],
        "slash": f'<script data-cfasync="false">{_ADD_SLASH}</script>',
        "symbols": _symbols()[0],
    }
    pages = {name: (WEB / name).read_text(encoding="utf-8") for name in ("index.html", "example.html")}
    words = page_words()
    facts = {
        "runtime": {name: files[path] for name, path in (runtime.FILES | _STARTER).items()},
        **page_facts(),
    }
    version = _hash(json.dumps([files, parts, pages, words, facts]).encode())
    blocks = {
        "site": {"version": version, **facts},
        **{f"words-{language}": [*text.values()] for language, text in words.items()},
        "words-en": words["en"],
    }
    parts["data"] = "\n".join(_json_block(name, value) for name, value in blocks.items())
    for name, page in pages.items():
        (site / name).write_bytes(Template(page).substitute(parts).encode())
        files[name] = _describe(site, name)
    cached = {path: file for path, file in files.items() if not path.startswith(_UNCACHED)}
    worker = {
        "entryPoints": ["web/service-worker.js"],
        "outfile": str(site / "service-worker.js"),
        "define": {"RELEASE": json.dumps({"version": version, "files": cached})},
    }
    run_script("bundle.js", {"bundles": [worker], "pictures": []})


def _symbols() -> tuple[str, str]:
    """The sheet of the icons that the page itself shows, and the others, which can wait for Pyodide."""
    page = (WEB / "index.html").read_text(encoding="utf-8")
    lines = (WEB / "icons" / "symbols.svg").read_text(encoding="utf-8").splitlines()
    later = [line for line in lines[1:-1] if '#{}"'.format(line.split('"')[1]) not in page]
    return "".join(line for line in lines if line not in later), "".join(later)


def _hash(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:_HASH_DIGITS]


def _describe(site: Path, path: str) -> dict[str, object]:
    content = (site / path).read_bytes()
    return {"url": f"{path}?v={_hash(content)}", "bytes": len(content), "hash": _hash(content)}


def _json_block(name: str, value: object) -> str:
    text = json.dumps(value, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")
    return f'<script type="application/json" id="{name}">{text}</script>'


def _icons(site: Path) -> list[dict[str, object]]:
    """Phones cut their own shape from an icon, so theirs are square and opaque."""
    rounded = (WEB / "icons" / "icon.svg").read_text(encoding="utf-8")
    square = rounded.replace(' rx="14"', "")
    wanted = {
        "icon-192": (rounded, 192),
        "icon-512": (rounded, 512),
        "maskable-512": (square, 512),
        "apple-touch-icon": (square, 180),
    }
    return [
        {"svg": svg, "width": size, "outfile": str(site / "icons" / f"{name}.png")}
        for name, (svg, size) in wanted.items()
    ]


def _screenshots(site: Path) -> list[dict[str, object]]:
    pictures = {name: (screenshot(*shape), shape[0]) for name, shape in SCREENSHOTS.items()}
    return [
        {"svg": svg, "width": width, "outfile": str(site / "screenshots" / f"{name}.png")}
        for name, (svg, width) in (
            pictures | {"preview": (preview((WEB / "icons" / "icon.svg").read_text(encoding="utf-8")), 1200)}
        ).items()
    ]
