"""Headless Chromium, for exported pages."""
import base64
import io
from contextlib import contextmanager

from PIL import Image
from selenium import webdriver
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

PATIENCE = 60


@contextmanager
def chromium(folder):
    options = webdriver.ChromeOptions()
    # The sandbox cannot start in a container, and only our own pages are opened.
    for option in ("headless", "no-sandbox", "disable-gpu", "disable-dev-shm-usage", "mute-audio",
                   "disable-background-networking", "disable-component-update",
                   "disable-extensions", "disable-software-rasterizer",
                   "disable-back-forward-cache",
                   "disable-features=RenderDocument,SpareRendererForSitePerProcess",
                   "host-resolver-rules=MAP * ~NOTFOUND", "window-size=1100,900",
                   f"user-data-dir={folder}/profile"):
        options.add_argument("--" + option)
    options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
    driver = webdriver.Chrome(service=Service("/usr/bin/chromedriver"), options=options)
    driver.set_script_timeout(900)
    try:
        yield driver
    finally:
        driver.quit()


class Tab:
    """A page. Unless it `has_clock`, the game moves only when a script calls page.advanceTo()."""

    def __init__(self, driver, path, has_clock=False):
        self.driver = driver
        self.downloads = path.parent / "downloads"
        self.command("Browser.setDownloadBehavior", behavior="allow",
                     downloadPath=str(self.downloads))
        source = "" if has_clock else "requestAnimationFrame = () => 0"
        script = self.command("Page.addScriptToEvaluateOnNewDocument", source=source)
        driver.get(path.as_uri())
        self.command("Page.removeScriptToEvaluateOnNewDocument", **script)
        self.run("")

    def command(self, name, **parameters):
        return self.driver.execute_cdp_cmd(name, parameters)

    def run(self, script, *arguments):
        """The script has `page`, `player`, `machine` and `given`, which is the arguments."""
        return self.driver.execute_script(
            "return opening.then(page => { const given = arguments, {player} = page, "
            f"{{machine}} = player; {script} }})", *arguments)

    def advance(self, frames):
        self.run("for (let n = 0; n < given[0]; n++) "
                 "page.advanceTo(page.lastTime + 1000.00001 * machine.frameSeconds)", frames)

    def find(self, identifier):
        return self.driver.find_element(By.ID, identifier)

    def wait(self, condition):
        return WebDriverWait(self.driver, PATIENCE, 0.05).until(lambda driver: condition())

    def state(self):
        return self.run("return document.body.dataset.state")

    def key(self, key, code, is_down):
        self.command("Input.dispatchKeyEvent", type="keyDown" if is_down else "keyUp", key=key,
                     code=code)

    def picture(self):
        """The machine's, at its own size."""
        address = self.run("page.showPicture(); return page.television.small.toDataURL()")
        return Image.open(io.BytesIO(base64.b64decode(address.split(",")[1]))).convert("RGB")

    def download(self, button, pattern):
        self.find(button).click()
        return self.wait(lambda: next(self.downloads.glob(pattern), None))

    def complaints(self):
        """Scripts' errors, and anything that the page tried to fetch."""
        return [entry for entry in self.driver.get_log("browser") if entry["level"] == "SEVERE"]
