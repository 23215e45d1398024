import doctest
import re
from pathlib import Path

import pytest

from tests import released

PROJECT = Path(__file__).parents[1]
PAGES = [PROJECT / "README.md", *sorted((PROJECT / "docs").glob("*.md"))]


@pytest.mark.parametrize("page", ["README.md", "docs/python.md"])
def test_the_examples_run_as_shown(page):
    failed, attempted = doctest.testfile(str(PROJECT / page), module_relative=False, encoding="utf-8")
    assert attempted and not failed


def test_links_lead_to_pages_and_headings():
    def anchors(page):
        headings = re.findall("^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
        return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}

    for page in PAGES:
        for name, anchor in re.findall(r"\]\(([^)#]+)#?([^)]*)\)", page.read_text(encoding="utf-8")):
            target = page.parent / name
            assert target.exists() and (not anchor or anchor in anchors(target)), (page.name, name, anchor)


@pytest.mark.parametrize("commit", released.COMMITS)
def test_each_releases_manual_still_runs(tmp_path, commit):
    folder = released.unpack(commit, tmp_path, "README.md", "docs")
    examples = 0
    for page in [folder / "README.md", *(folder / "docs").glob("*.md")]:
        failed, attempted = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
        assert not failed
        for block in re.findall("```python\n(?!>>>)(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL):
            exec(block, {})
            attempted += 1
        examples += attempted
    assert examples > 15
