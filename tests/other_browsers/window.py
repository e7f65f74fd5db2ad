"""A browser's window as a player handles it, with a record of what it plays."""

import os
from contextlib import contextmanager
from pathlib import Path

from selenium.common import exceptions
from selenium.webdriver.common.action_chains import ActionChains
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.lab import PANEL

# While the page is being drawn again, a control may be replaced, or covered by a dialog that is closing.
NOT_READY = (
    exceptions.NoSuchElementException,
    exceptions.StaleElementReferenceException,
    exceptions.ElementClickInterceptedException,
    exceptions.ElementNotInteractableException,
)
# For each sound, by its length in whole seconds: how far it has played, aloud.
LISTENER = """
window.heard = {};
window.errors = [];
addEventListener("error", (event) => errors.push(event.message));
addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
const play = HTMLMediaElement.prototype.play;
HTMLMediaElement.prototype.play = function () {
    this.ontimeupdate = () => {
        const aloud = !this.paused && !this.error && !this.muted && this.volume;
        if (aloud) heard[Math.round(this.duration)] = this.currentTime;
    };
    if (!window.refusing) return play.call(this);
    window.refusing = false;
    return Promise.reject(new DOMException("", "NotAllowedError"));
};
const start = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function (when, ...rest) {
    const { context, buffer } = this;
    const timer = setInterval(() => (heard[Math.round(buffer.duration)] = context.currentTime - when), 100);
    this.addEventListener("ended", () => clearInterval(timer));
    return start.call(this, when, ...rest);
};
const resume = AudioContext.prototype.resume;
AudioContext.prototype.resume = function () {
    if (!window.refusing) return resume.call(this);
    window.refusing = false;
    return this.suspend();
};
if (navigator.userAgent.includes("Firefox")) {
    const get = () => errors.push("outputLatency was read, which can freeze Firefox") && 0;
    Object.defineProperty(AudioContext.prototype, "outputLatency", { get });
}
"""


class Window:
    def __init__(self, engine, driver, downloads):
        self.engine, self.driver, self.downloads = engine, driver, downloads

    def until(self, condition, what):
        return WebDriverWait(self.driver, 60, 0.1, NOT_READY).until(lambda _: condition(), what)

    def value(self, expression):
        return self.driver.execute_script(f"return {expression}")

    def expect(self, expression):
        return self.until(lambda: self.value(expression), expression)

    def find(self, selector):
        return self.driver.find_element(By.CSS_SELECTOR, selector)

    def sees(self, selector, text=""):
        self.until(lambda: (found := self.find(selector)).is_displayed() and text in found.text, f"{selector} {text}")

    def click(self, selector):
        self.until(lambda: self.find(f"{selector}:not(:disabled)").click() or True, f"click {selector}")

    def press(self, action, within=""):
        self.click(f'{within} [data-action="{action}"]')

    @contextmanager
    def holding(self, selector):
        """A click that lasts as long as the block."""
        ActionChains(self.driver).click_and_hold(self.find(selector)).perform()
        try:
            yield
        finally:
            ActionChains(self.driver).release().perform()

    def download(self, selector, suffix):
        """The file that a click saves. Both browsers fill it under another name."""
        before = set(self.downloads.iterdir())
        self.click(selector)

        def saved():
            new = set(self.downloads.iterdir()) - before
            return {path.suffix for path in new} == {suffix} and next(filter(lambda p: p.stat().st_size, new), None)

        return self.until(saved, f"download {suffix}")

    def open(self, address):
        self.driver.get(address)
        self.driver.execute_script(LISTENER)

    def run(self, lab, notebook, source):
        """Open a new notebook, and run its one cell."""
        lab.write(f"{notebook}/game.ipynb", [source])
        self.open(f"http://127.0.0.1:{lab.port}/lab/workspaces/{notebook}/tree/{notebook}/game.ipynb?token={lab.token}")
        self.expect(f"{PANEL}?.sessionContext?.session?.kernel?.status === 'idle'")
        self.value("void jupyterapp.commands.execute('notebook:run-cell')")
        self.sees(".cinescrabble [data-action]")
        self.value("document.querySelector('.cinescrabble').scrollIntoView({block: 'center'})")

    def hears(self, *lengths):
        """Wait until the sound of each length has played a second more of itself."""
        self.value("void (window.heard = {})")
        self.expect(f"{list(lengths)}.every((length) => heard[length] > 1)")

    def refuse_next_sound(self):
        """As a browser does where its user has turned off sounds that start by themselves."""
        self.value("void (window.refusing = true)")

    def inspect(self, name):
        """Check a screen's pictures; with CINESCRABBLE_SCREENSHOTS set, leave its own in that folder."""
        self.expect("[...document.images].every((image) => image.complete && image.naturalWidth)")
        assert self.value("errors") == []
        if folder := os.environ.get("CINESCRABBLE_SCREENSHOTS"):
            self.driver.execute_async_script("requestAnimationFrame(() => requestAnimationFrame(arguments[0]))")
            self.driver.save_screenshot(str(Path(folder, f"{name}-{self.engine}.png")))
