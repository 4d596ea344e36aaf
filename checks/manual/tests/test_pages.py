from pathlib import Path

import pytest

from checks.manual.pages import dead_links, dead_make_targets, dead_paths, differing_code

ROOT = Path(__file__).parents[3]


def found(*patterns):
    return sorted(path for pattern in patterns for path in ROOT.glob(pattern))


def name(page):
    return str(page.relative_to(ROOT))


PAGES = found("*.md", "docs/*.md", "examples/*/*.md", "vectors/*/*.md")
MAKEFILES = "\n".join(
    path.read_text(encoding="utf-8")
    for path in found("Makefile", "*/*.mk", "*/*/*.mk", "bench/peers/*/*.mk", "bindings/js/*/*.mk")
)


@pytest.mark.parametrize("page", PAGES, ids=name)
def test_what_a_page_names_is_there(page):
    assert [*dead_links(page), *dead_paths(page, ROOT), *dead_make_targets(page, MAKEFILES)] == []


@pytest.mark.parametrize("chinese", found("*.zh.md", "docs/*.zh.md"), ids=name)
def test_a_chinese_page_has_the_english_code(chinese):
    assert differing_code(chinese.with_name(chinese.name.replace(".zh", "")), chinese) == []


@pytest.mark.parametrize("readme", found("README*.md"), ids=name)
def test_a_readme_leads_to_every_page(readme):
    text = readme.read_text(encoding="utf-8").replace(".zh.md", ".md")
    pages = {name(page).replace(".zh.md", ".md") for page in found("docs/*.md")}
    assert {page for page in pages if f"({page})" not in text} == set()


def test_planted_faults_are_found(tmp_path):
    page, translation = tmp_path / "page.md", tmp_path / "page.zh.md"
    page.write_text(
        "# PKCS#7, `seal`\n[a](#pkcs7-seal) [b](page.md#gone) [c](gone.md) [d](#comment)\n"
        "`crates/gone.rs` `make test gone ROWS=x`\n```sh\n# comment\nls  # lists\n```\n"
    )
    assert list(dead_links(page)) == ["page.md#gone", "gone.md", "#comment"]
    assert list(dead_paths(page, tmp_path)) == ["crates/gone.rs"]
    assert list(dead_make_targets(page, "lint test: rust\n")) == ["gone"]
    for code, count in ("ls # other words", 0), ("ls -l", 1), ("ls  # => 1", 1):
        translation.write_text(f"```sh\n# comment\n{code}\n```\n")
        assert len(differing_code(page, translation)) == count
    translation.write_text("")
    assert len(differing_code(page, translation)) == 1
