"""The translations are complete and safe to format. Whether they read well is not tested."""

import re
from functools import cache
from gettext import GNUTranslations
from io import BytesIO
from string import Formatter

import pytest

from tools.catalogues import LOCALES, TRANSLATED, compiled_catalogues, read_catalogue, source_messages

# The plural form that counts of 0, 1 and 2 take.
FORM_FOR_COUNT = {"es": (1, 0, 1), "de": (1, 0, 1), "fr": (0, 0, 1), "ja": (0, 0, 0), "zh": (0, 0, 0)}

pytestmark = pytest.mark.parametrize("language", TRANSLATED)


@cache
def source_ids():
    return {message.id for message in source_messages() if message.id}


@cache
def messages(language):
    return [message for message in read_catalogue(language) if message.id]


def forms(text):
    return (text,) if isinstance(text, str) else tuple(text)


def placeholders(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


def compiled(language):
    return GNUTranslations(BytesIO(compiled_catalogues()[language]))


def test_has_exactly_the_messages_of_the_source(language):
    assert {message.id for message in messages(language)} == source_ids(), "run python -m tools.catalogues"
    assert not read_catalogue(language).obsolete


def test_every_message_is_translated_in_every_form(language):
    plurals = len(set(FORM_FOR_COUNT[language]))
    assert read_catalogue(language).num_plurals == plurals
    for message in messages(language):
        translations = forms(message.string)
        assert len(translations) == (plurals if message.pluralizable else 1), message.id
        assert all(text.strip() for text in translations), message.id
        assert not message.fuzzy, message.id


def test_placeholders_match_the_english(language):
    """A singular may leave out {count} where the English one does. A language's only form may not."""
    for message in messages(language):
        english = forms(message.id)
        allowed = placeholders(english[-1])
        *singulars, general = forms(message.string)
        assert placeholders(general) == allowed, message.id
        for text in singulars:
            assert placeholders(english[0]) <= placeholders(text) <= allowed, message.id


def test_no_space_strays_into_a_script_that_has_none(language):
    wide = "[\u3000-\u30ff\u4e00-\u9fff\uff00-\uffef]"
    for message in messages(language):
        for text in forms(message.string):
            assert not re.search(f"{wide} (?![·/])|(?<![·/]) {wide}", text), message.id
    joiner = compiled(language).gettext("{first} {second}")
    assert (" " in joiner) == (language not in ("ja", "zh"))


def test_every_form_formats(language):
    for message in messages(language):
        values = dict.fromkeys(placeholders(forms(message.id)[-1]), "7")
        for text in forms(message.string):
            assert not {"{", "}"} & set(text.format_map(values)), message.id


def test_the_compiled_catalogue_translates_and_chooses_plurals(language):
    catalogue = compiled(language)
    for message in messages(language):
        if message.pluralizable:
            chosen = [catalogue.ngettext(*message.id, count) for count in range(3)]
            assert chosen == [message.string[form] for form in FORM_FOR_COUNT[language]]
        else:
            assert catalogue.gettext(message.id) == message.string


def test_the_header_says_who_translated(language):
    catalogue = read_catalogue(language)
    assert "model-translated" in catalogue.header_comment
    assert "no native speaker has checked it" in catalogue.header_comment
    assert not catalogue.fuzzy
    header = (LOCALES / f"{language}.po").read_text(encoding="utf-8").partition("\n\n")[0]
    for unfilled in ("FIRST AUTHOR", "ORGANIZATION", "FULL NAME", "VERSION", "YEAR", "@"):
        assert unfilled not in header
