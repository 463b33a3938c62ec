"""A headless Chromium, with a screen of any size, keys, thumbs, and frames that a test steps.
SCREENSHOTS names a folder for pictures."""

import os
import shutil

from selenium import webdriver
from selenium.webdriver.chrome.service import Service

TELEVISION, PHONE, PHONE_ON_ITS_SIDE = (1920, 1080), (390, 844), (844, 390)
MARKUP = "</script><img src=x onerror=\"document.title='run'\"> & <b>Café</b> {{pack}}"

STEPPED_FRAMES = """
    let waiting = [], now = 0;
    const instantiate = WebAssembly.instantiate;
    WebAssembly.instantiate = async (...values) => {
      const made = await instantiate(...values);
      window.wasm ??= made.instance.exports;
      return made;
    };
    window.requestAnimationFrame = callback => waiting.push(callback);
    window.isRunning = () => waiting.length > 0;
    window.step = (count, hz = 60, jitter = 0) => {
      for (let i = 0; i < count; i++) {
        now += 1000 / hz;
        waiting.splice(0).forEach(callback => callback(now + jitter * Math.sin(i * i)));
      }
    };"""
KEY_CODES = {"Tab": 9, "Enter": 13, "Escape": 27, "Space": 32, "ArrowLeft": 37, "ArrowUp": 38,
             "ArrowRight": 39, "ArrowDown": 40}


class Chromium(webdriver.Chrome):
    def __init__(self, preferences=None):
        options = webdriver.ChromeOptions()
        options.binary_location = shutil.which("chromium")
        for flag in ("headless", "disable-gpu", "disable-quic", "no-first-run", "no-proxy-server",
                     "disable-background-networking", "disable-component-update", "disable-sync",
                     "host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"):
            options.add_argument("--" + flag)
        if os.geteuid() == 0:
            options.add_argument("--no-sandbox")
        options.ignore_local_proxy_environment_variables()
        options.add_experimental_option("prefs", preferences or {})
        options.set_capability("goog:loggingPrefs", {"browser": "ALL", "performance": "ALL"})
        super().__init__(service=Service(shutil.which("chromedriver")), options=options)
        self.set_script_timeout(120)
        self.preludes = []

    def cdp(self, command, **parameters):
        return self.execute_cdp_cmd(command, parameters)

    def js(self, source, *arguments):
        """The value of an expression, awaited."""
        return self.execute_script(f"return (async () => ({source}))()", *arguments)

    def prelude(self, source):
        """Runs before each page's own scripts."""
        self.preludes.append(self.cdp("Page.addScriptToEvaluateOnNewDocument", source=source))

    def reset(self):
        self.get("about:blank")
        while self.preludes:
            self.cdp("Page.removeScriptToEvaluateOnNewDocument", **self.preludes.pop())
        self.cdp("Storage.clearDataForOrigin", origin="file://", storageTypes="local_storage")
        self.screen((1280, 720))
        self.get_log("browser")
        self.get_log("performance")

    def screen(self, size):
        is_phone = min(size) < 500
        self.cdp("Emulation.setDeviceMetricsOverride", width=size[0], height=size[1],
                 deviceScaleFactor=3 if is_phone else 1, mobile=is_phone)
        self.cdp("Emulation.setTouchEmulationEnabled", enabled=is_phone, maxTouchPoints=5)

    def key(self, code, down):
        name = " " if code == "Space" else code[-1].lower() if code[:3] in ("Key", "Dig") else code
        text = "\r" if code == "Enter" else name if len(name) == 1 else ""
        self.cdp("Input.dispatchKeyEvent", type="keyDown" if down else "keyUp", code=code, key=name,
                 text=text, windowsVirtualKeyCode=KEY_CODES.get(code, ord(name[0].upper())))

    def press(self, *codes):
        for code in codes:
            self.key(code, True)
            self.key(code, False)

    def box(self, selector):
        return self.js("document.querySelector(arguments[0]).getBoundingClientRect().toJSON()",
                       selector)

    def point(self, selector, right=0, down=0):
        box = self.box(selector)
        return {"x": box["x"] + box["width"] / 2 + right, "y": box["y"] + box["height"] / 2 + down}

    def touch(self, *points):
        """Puts these fingers down, or with none lifts them all."""
        self.cdp("Input.dispatchTouchEvent", type="touchStart" if points else "touchEnd",
                 touchPoints=[{**point, "id": i} for i, point in enumerate(points)])

    def texts(self, selector):
        return self.js("[...document.querySelectorAll(arguments[0])].map(e => e.textContent)",
                       selector)

    def text(self, selector="body"):
        return "|".join(self.texts(selector))

    def complaints(self):
        return [line["message"] for line in self.get_log("browser")]

    def picture(self, name):
        if folder := os.environ.get("SCREENSHOTS"):
            self.js("document.fonts.ready.then(() => 0)")
            self.save_screenshot(f"{folder}/{name}.png")
