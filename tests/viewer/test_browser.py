"""The page in real Chromium. Skipped unless chromium and chromedriver are on the PATH."""

import os
from shutil import which
from threading import Event

import pytest

from hicon_spacy import render
from hicon_spacy.viewer.workbench import Workbench

webdriver = pytest.importorskip("selenium.webdriver")
support = pytest.importorskip("selenium.webdriver.support.wait")
pytestmark = pytest.mark.skipif(
    not (which("chromium") and which("chromedriver")), reason="needs Chromium"
)
FLAGS = (
    "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking "
    "--disable-component-update --disable-sync"
)
TABS = ["annotate", "entails", "graph", "search", "explain", "abduce"]
Keys = webdriver.Keys


class Page:
    """Selectors are looked up in the tab that is showing."""

    def __init__(self, browser):
        self.browser = browser

    def find(self, selector):
        return self.browser.find_element("css selector", f"section:not([hidden]) {selector}")

    def texts(self, selector):
        script = "return [...document.querySelectorAll(arguments[0])].map(e => e.innerText)"
        return self.browser.execute_script(script, f"section:not([hidden]) {selector}")

    def until(self, condition):
        support.WebDriverWait(self.browser, 60, 0.05).until(lambda _: condition())

    def shows(self, selector, text):
        self.until(lambda: any(text in own for own in self.texts(selector)))

    def go(self, tab):
        self.browser.find_element("css selector", f'nav [href="#{tab}"]').click()
        self.until(self.browser.find_element("id", f"{tab}-tab").is_displayed)

    def submit(self, **fields):
        for name, text in fields.items():
            field = self.find(f"[name={name}]")
            self.browser.execute_script("arguments[0].value = arguments[1]", field, text)
        field.send_keys(Keys.CONTROL, Keys.ENTER)


@pytest.fixture(scope="module")
def browser():
    options = webdriver.ChromeOptions()
    options.binary_location = which("chromium")
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    for flag in FLAGS.split() + ["--no-sandbox"] * is_root:
        options.add_argument(flag)
    options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
    with webdriver.Chrome(options, webdriver.ChromeService(which("chromedriver"))) as browser:
        yield browser


@pytest.fixture
def page(browser, client, reasoners):
    resize(browser, 1100)
    browser.get("about:blank")
    browser.get(client.url)
    page = Page(browser)
    page.shows(".h-follows", "Her children receive food.")
    yield page
    # A script's error, or anything that the content security policy had to block.
    assert [line for line in browser.get_log("browser") if line["source"] != "network"] == []


def resize(browser, width):
    metrics = {"width": width, "height": 900, "deviceScaleFactor": 1, "mobile": False}
    browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", metrics)


def test_typing_and_the_slider(page):
    field = page.find("textarea")
    field.clear()
    field.send_keys("Children bought a violin.")
    page.shows(".h-chosen", "musical instrument")
    page.find(".h-pyramid:first-child summary").click()
    page.find("[type=range]").send_keys(Keys.LEFT)
    page.shows(".h-chosen", "string instrument")
    assert page.texts("output") == ["fine"] and len(page.texts(".h-pyramid [open]")) == 1


def test_the_pairs_to_try_show_each_verdict(page):
    page.go("entails")
    for n, label in [(1, "entailment"), (3, "contradiction"), (2, "entailment"), (4, "unknown")]:
        page.find(f"[data-example]:nth-of-type({n})").click()
        page.shows(".h-badge", label)


def test_walking_the_graph_and_going_back(page):
    page.go("graph")
    page.submit(word="bought")
    page.shows("h2", "buy")
    page.find('.edges [href="#graph/spend%20money"]').click()
    page.shows("h2", "spend money")
    page.browser.back()
    page.shows("h2", "buy")
    page.find('.map [href="#graph/acquire"] text').click()
    page.shows("h2", "acquire")
    page.browser.refresh()
    page.shows("h2", "acquire")


def test_searching(page):
    page.go("search")
    page.submit(query="Google bought what")
    page.shows("h2", "1 hit")
    assert page.texts("mark") == ["Google", "bought", "YouTube"]
    page.find("[name=uncertain]").click()
    page.shows("h2", "2 hits")
    assert sorted(page.texts(".fillers li")) == ["Twitter 1", "YouTube 1"]


def test_only_the_button_loads_the_base_model(page, serve, reasoners):
    page.browser.get(f"{serve().url}#explain")
    page.shows(".hint", "downloads it")
    page.find("[data-example]").click()
    assert reasoners == [] and page.texts(".status") == [""]
    page.browser.switch_to.active_element.send_keys(Keys.ENTER)
    page.shows(".outputs", "elephant")
    assert len(reasoners) == 1


def test_markup_in_every_input_stays_text(page, markup):
    asked = [
        ("annotate", {"text": f"Ann sold {markup}"}, ".result", markup.split()[-1]),
        ("entails", {"premise": markup, "hypothesis": f"{markup} slept."}, ".result", "unknown"),
        ("graph", {"word": markup}, ".error", markup),
        ("search", {"query": markup}, ".error", ""),
        ("search", {"query": "Ann bought what"}, ".hits small", markup),
        ("explain", {"statement": markup}, ".outputs", markup),
        ("abduce", {"before": "Hi.", "after": markup}, ".outputs", markup),
    ]
    for tab, fields, place, expected in asked:
        page.go(tab)
        page.submit(**fields)
        page.shows(place, expected)
        page.until(lambda: not page.texts("[aria-busy=true]"))
        assert page.browser.find_elements("css selector", "main :is(img, script)") == []
    page.go("search")
    assert page.texts("mark") == ["Ann", "bought", "a violin"]


def test_a_stale_reply_is_never_shown(page, monkeypatch):
    started, may_end, annotate, seen = Event(), Event(), Workbench.annotate, []

    def slowly(bench, text, granularity):
        seen.append(text)
        started.set()
        may_end.wait(60)
        return annotate(bench, text, granularity)

    monkeypatch.setattr(Workbench, "annotate", slowly)
    page.browser.execute_script(
        """const result = arguments[0];
        window.shown = [];
        new MutationObserver(() => shown.push(result.querySelector(".h-sentence").innerText))
          .observe(result, { childList: true });""",
        page.find(".result"),
    )
    page.submit(text="Ann slept.")
    assert started.wait(60)
    page.submit(text="Bob slept.")
    page.submit(text="Tom slept.")
    may_end.set()
    page.shows(".h-sentence", "Tom slept.")
    assert page.browser.execute_script("return shown") == ["Tom slept."]
    assert seen == ["Ann slept.", "Tom slept."]


def test_an_error_replaces_the_result_and_then_goes(page):
    page.submit(text="a " * 30_000)
    page.shows(".error", "more than the limit of 50,000")
    assert page.texts(".h-card") == []
    page.submit(text="Ann slept.")
    page.shows(".h-sentence", "Ann slept.")
    assert page.texts(".error") == [""]


def test_every_field_has_a_label_and_nothing_overflows_a_phone(page):
    resize(page.browser, 340)
    for tab in TABS:
        page.go(tab)
        page.find("[data-example]").click()
        page.find(".controls > button").click()
        page.until(lambda: page.texts(".result:not([aria-busy=true]) .h-card"))
        overflow = "const e = document.documentElement; return e.scrollWidth - e.clientWidth"
        assert page.browser.execute_script(overflow) <= 0, tab
        fields = page.find("form").find_elements("css selector", "[name], button")
        assert all(field.accessible_name for field in fields)


def test_a_rendered_file(browser, nlp, markup, tmp_path):
    file = tmp_path / "picture.html"
    file.write_text(render(nlp(f"Renée bought a violin. {markup}"), page=True), "cp1252")
    browser.get(file.as_uri())
    assert browser.find_element("class name", "h-sentence").text == "Renée bought a violin."
    assert browser.find_elements("css selector", "img, script") == []
    assert browser.find_element("class name", "h-row").value_of_css_property("display") == "grid"
