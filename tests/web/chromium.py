"""A signed-in page in Chromium, and checks of it with axe."""

import re
import shutil
from urllib.parse import urlsplit

import pytest
from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import expect, sync_playwright

CHROMIUM = next(
    filter(None, map(shutil.which, ("chromium", "google-chrome", "chromium-headless-shell"))), None
)
expect.set_options(timeout=90_000)

# Only the findings leave the browser. Sending axe's whole result costs more than running it.
SERIOUS_VIOLATIONS = """async (options) => (await axe.run(options)).violations
    .filter((each) => ["serious", "critical"].includes(each.impact))
    .map((each) => [each.id, each.nodes[0].html])"""
checked = set()


@pytest.fixture(scope="module")
def browser():
    """For a module, since its event loop would stand in the way of other tests."""
    if not CHROMIUM:
        pytest.skip("needs Chromium")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=["--mute-audio", "--disable-gpu"])
        yield browser
        browser.close()


@pytest.fixture
def page(browser, api_url, new_key):
    """Signed in. A script's error, a breach of the policy or a request to another host fails the test."""
    page, faults = browser.new_page(base_url=api_url), []
    page.set_default_timeout(90_000)
    page.on("pageerror", faults.append)
    page.on("dialog", faults.append)
    page.on("console", lambda message: "Security Policy" in message.text and faults.append(message.text))
    page.on(
        "request", lambda sent: sent.url.startswith((api_url, "file:", "data:")) or faults.append(sent.url)
    )
    page.goto("/")
    page.get_by_label("Key").fill(new_key())
    click(page, "Sign in")
    yield page
    page.close()
    assert faults == []


def check(page, **options):
    page.evaluate(AXE_SCRIPT)
    options |= {"preload": False, "resultTypes": ["violations"]}
    assert page.evaluate(SERIOUS_VIOLATIONS, options) == [], page.url


def check_light_and_dark(page):
    check(page)
    page.emulate_media(color_scheme="dark")
    check(page, runOnly=["color-contrast"])
    page.emulate_media(color_scheme="light")


def click(page, name):
    """Checks the page that is being left, unless one of its kind has been checked."""
    if (kind := re.sub(r"[\w-]{36}", "", urlsplit(page.url).path)) not in checked:
        checked.add(kind)
        check(page)
    page.get_by_role("link", name=name).or_(page.get_by_role("button", name=name)).first.click()
    page.wait_for_load_state()
