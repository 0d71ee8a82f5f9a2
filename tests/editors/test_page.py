"""`sumd --html`, in a real browser."""

import pytest
from playwright.sync_api import expect

HOSTILE = 'Say <img src=x onerror=alert(1)> & "quote" </script><script>alert(2)</script> to the 👩‍🚀 crew.'


@pytest.fixture
def visit(browser, sumd, tmp_path):
    """Opens the page for some arguments, and checks that it fetches nothing and has no error."""
    trouble = []
    with browser.new_page() as page:
        page.on("request", lambda request: request.is_navigation_request() or trouble.append(request.url))
        for event in ("console", "pageerror", "dialog"):
            page.on(event, lambda happening: trouble.append(str(happening)))

        def visit(*arguments, status=0, **settings):
            done = sumd.run("--html", *arguments, **settings)
            assert done.returncode == status, done.stderr
            (tmp_path / "page.html").write_text(done.stdout, encoding="utf-8")
            page.goto((tmp_path / "page.html").as_uri())
            return page

        yield visit
    assert trouble == []


def chosen(summary):
    return [sentence["text"] for sentence in summary["sentences"]]


def test_the_slider_gives_what_the_command_would(visit, sumd, article):
    page = visit("-w", "50", input=article)
    asked = chosen(sumd.json("-w", "50", input=article))
    expect(page.locator(".sentence")).to_have_text(chosen(sumd.json("--all", input=article)))
    expect(page.locator("h2")).to_have_text(["Causes", "Remedies", "Costs"])
    expect(page.locator(".chosen")).to_have_text(asked)
    for length in {1, 2, 5, 9, 15} - {len(asked)}:
        page.get_by_role("slider").fill(str(length))
        expect(page.locator(".chosen")).to_have_text(chosen(sumd.json("-n", length, input=article)))
        expect(page.locator("output")).to_have_text(f"{length} of 15 sentences")
    page.get_by_role("slider").fill(str(len(asked)))
    page.get_by_label("Hide the rest").check()
    expect(page.locator(".sentence:visible")).to_have_text(asked)


def test_hover_gives_the_reasons(visit, sumd, article):
    page = visit(input=article)
    sentences = sumd.json("--all", "--explain", input=article)["sentences"]
    for selected, verdict in [(True, "Chosen"), (False, "Not chosen")]:
        place, sentence = next(pair for pair in enumerate(sentences) if pair[1]["selected"] == selected)
        page.locator(".sentence").nth(place).hover()
        expect(page.get_by_role("tooltip")).to_contain_text(f"{verdict} · rank {sentence['rank']} of 15")
        expect(page.get_by_role("tooltip")).to_contain_text(sentence["why"][0]["description"].replace("*", ""))
    page.mouse.move(0, 0)
    expect(page.get_by_role("tooltip")).to_be_hidden()


def test_text_stays_text(visit, tmp_path):
    (file := tmp_path / "<b>&.txt").write_bytes(f"{HOSTILE}\r\n\r\n{HOSTILE}\r\n".encode())
    page = visit("-f", "text", "--title", HOSTILE, file)
    page.locator(".sentence").last.hover()
    expect(page.get_by_role("tooltip")).to_be_visible()
    expect(page.locator(".text p").first).to_have_text(HOSTILE)
    expect(page.locator(".name")).to_have_text(str(file))
    assert (page.locator("img").count(), page.locator("script").count()) == (0, 1)


def test_each_file_is_an_article_with_its_code(visit, article, tmp_path):
    texts = {"a.md": article, "b.md": "Run this to begin:\n\n```\nmake <all>\n```\n\nIt takes a minute.\n", "c.md": ""}
    for name, text in texts.items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    page = visit("-n", "1", *texts, "missing.md", cwd=tmp_path, status=1)
    expect(page.locator(".name")).to_have_text(list(texts))
    expect(page.locator("pre")).to_have_text("make <all>")
    page.get_by_role("slider").first.fill("4")
    expect(page.locator("output")).to_have_text(["4 of 15 sentences", "1 of 2 sentences"])
