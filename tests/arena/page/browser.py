"""A headless browser, driven by Selenium. scripts/lib/test-with sets the paths of the browser and
of its driver. Given the driver's path, Selenium never runs its Manager, which would go online."""

import json
import os
import tempfile
import time
from pathlib import Path

from selenium import webdriver
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.actions.pointer_input import PointerInput

TIMEOUT_SECONDS = 120  # No test waits this long unless it fails.
HAS_BEGUN = "document.getElementById('clock')?.textContent"


def start_chromium(program, driver):
    options = webdriver.ChromeOptions()
    options.binary_location = program
    for flag in (
        "--headless",
        "--remote-debugging-pipe",
        "--no-sandbox",  # Chromium refuses to start as root otherwise.
        "--disable-gpu",
        "--disable-dev-shm-usage",
        "--no-proxy-server",
        "--disable-component-update",
        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    ):
        options.add_argument(flag)
    options.set_capability("goog:loggingPrefs", {"browser": "ALL", "performance": "ALL"})
    return webdriver.Chrome(options, webdriver.ChromeService(driver))


def start_firefox(program, driver, home):
    options = webdriver.FirefoxOptions()
    options.binary_location, options.enable_bidi = program, True
    options.add_argument("--headless")
    options.set_preference("network.dns.disabled", True)
    options.set_preference("network.proxy.type", 0)
    options.set_preference("fission.autostart", False)
    options.set_preference("dom.ipc.processPrelaunch.enabled", False)
    service = webdriver.FirefoxService(driver, env=os.environ | {"HOME": home})
    return webdriver.Firefox(options, service)


class Browser:
    """One tab of the browser that EPICYCLE_BROWSER names."""

    def __init__(self):
        os.environ["no_proxy"] = "*"  # The driver is on this machine.
        paths = os.environ["EPICYCLE_BROWSER_PROGRAM"], os.environ["EPICYCLE_BROWSER_DRIVER"]
        self.is_chromium = os.environ["EPICYCLE_BROWSER"] == "Chromium"
        self.home = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        self.driver = (
            start_chromium(*paths) if self.is_chromium else start_firefox(*paths, self.home.name)
        )
        self.driver.set_script_timeout(TIMEOUT_SECONDS)
        self.entries, self.urls = [], []
        # Firefox sends events. Chromium keeps logs, which also hold the loads that it refused.
        if not self.is_chromium:
            config = self.driver.command_executor.client_config
            config.websocket_timeout, config.websocket_interval = TIMEOUT_SECONDS, 0.005
            self.driver.script.add_console_message_handler(self.entries.append)
            self.driver.script.add_javascript_error_handler(self.entries.append)
            self.driver.network.add_event_handler(
                "before_request_sent", lambda event: self.urls.append(event["request"]["url"])
            )

    def close(self):
        self.driver.quit()
        self.home.cleanup()

    def problems(self):
        """Returns the console's messages and errors since `open`."""
        if self.is_chromium:
            self.entries += self.driver.get_log("browser")
        # Firefox logs each drawing that is not well-formed, though the page handles them.
        return [entry for entry in self.entries if "XML Parsing Error" not in str(entry)]

    def requests(self):
        """Returns the URLs that were asked for since `open`."""
        for entry in self.driver.get_log("performance") if self.is_chromium else []:
            event = json.loads(entry["message"])["message"]
            if event["method"] == "Network.requestWillBeSent":
                self.urls.append(event["params"]["request"]["url"])
        return self.urls

    def forget_problems(self):
        self.problems()
        self.entries.clear()

    def open(self, page, address="", width=1366, height=860, until=HAS_BEGUN):
        self.driver.get("about:blank")
        size = {"width": width, "height": height}
        if self.is_chromium:
            # Only Chromium can lay a page out as a phone does, by the page's viewport tag.
            screen = size | {"deviceScaleFactor": 1, "mobile": width < 600}
            self.driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", screen)
        else:
            self.driver.browsing_context.set_viewport(self.driver.current_window_handle, size)
        self.forget_problems()
        self.requests().clear()
        self.driver.get(Path(page).resolve().as_uri() + address)
        self.wait_for(until)

    def evaluate(self, expression):
        """Returns the value of a JavaScript expression, and waits for it if it is a promise."""
        return self.driver.execute_script(f"return ({expression})")

    def wait_for(self, expression):
        deadline = time.monotonic() + TIMEOUT_SECONDS
        while not self.evaluate(expression):
            if (problems := self.problems()) or time.monotonic() > deadline:
                raise AssertionError(f"never true: {expression}; the console has {problems}")
            time.sleep(0.02)

    def settle(self):
        """Waits until the page has painted its latest changes."""
        self.evaluate("new Promise(go => requestAnimationFrame(() => requestAnimationFrame(go)))")

    def each(self, selector, expression):
        """Returns the expression's value for each matching element, which it can call `each`."""
        found = f"document.querySelectorAll({json.dumps(selector)})"
        return self.evaluate(f"[...{found}].map(each => {expression})")

    def texts(self, selector):
        return self.each(selector, "each.textContent")

    def rows(self, selector):
        return self.each(selector, "[...each.children].map(cell => cell.textContent)")

    def click(self, selector, across=0.5, down=0.5, device="mouse"):
        """Clicks at those fractions of the element's width and height, by "mouse" or "touch"."""
        box = self.evaluate(f"""(element => {{
            element.scrollIntoView({{block: "center"}});
            return element.getBoundingClientRect().toJSON();
        }})(document.querySelector({json.dumps(selector)}))""")
        x, y = round(box["x"] + across * box["width"]), round(box["y"] + down * box["height"])
        actions = ActionBuilder(self.driver, mouse=PointerInput(device, device), duration=0)
        actions.pointer_action.move_to_location(x, y).click()
        actions.perform()
        self.settle()

    def press(self, key, shift=False):
        actions = ActionChains(self.driver)
        if shift:
            actions.key_down(Keys.SHIFT).send_keys(key).key_up(Keys.SHIFT)
        else:
            actions.send_keys(key)
        actions.perform()
        self.settle()
