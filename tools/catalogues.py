"""The translations in locales/. `python -m tools.catalogues` brings them up to date with the source."""

from functools import cache
from io import BytesIO
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from minesweeper_core.app.engine.settings import LANGUAGES

PROJECT = Path(__file__).parents[1]
PACKAGE = PROJECT / "src" / "minesweeper_core"
LOCALES = PROJECT / "locales"
TRANSLATED = [language for language in LANGUAGES if language != "en"]


def source_messages() -> Catalog:
    """Every message of the code that reaches the browser."""
    catalogue = Catalog(project="Minesweeper", charset="utf-8")
    for path in sorted(PACKAGE.rglob("*.py")):
        place = path.relative_to(PACKAGE)
        if place.parts[0] != "cli":
            found = extract_from_file("python", path, {"msg": (1,), "nmsg": (1, 2)}, ["Translators:"])
            for _, text, comments, _ in found:
                catalogue.add(text, locations=[(place.as_posix(), 0)], auto_comments=comments)
    return catalogue


def read_catalogue(language: str) -> Catalog:
    path = LOCALES / f"{language}.po"
    if not path.exists():
        return Catalog(language, project="Minesweeper", charset="utf-8", fuzzy=False)
    with path.open("rb") as file:
        return read_po(file, language)


@cache
def compiled_catalogues() -> dict[str, bytes]:
    compiled = {}
    for language in TRANSLATED:
        file = BytesIO()
        write_mo(file, read_catalogue(language))
        compiled[language] = file.getvalue()
    return compiled


def write_catalogue(catalogue: Catalog) -> None:
    with (LOCALES / f"{catalogue.locale}.po").open("wb") as file:
        write_po(file, catalogue, width=0, ignore_obsolete=True, include_lineno=False)


def main() -> None:
    template = source_messages()
    for language in TRANSLATED:
        catalogue = read_catalogue(language)
        catalogue.update(template, no_fuzzy_matching=True, update_creation_date=False)
        write_catalogue(catalogue)
        missing = sum(
            not all([each.string] if isinstance(each.string, str) else each.string or [""])
            for each in catalogue
        )
        print(f"{language}: {len(catalogue)} messages, {missing} to translate")


if __name__ == "__main__":
    main()
