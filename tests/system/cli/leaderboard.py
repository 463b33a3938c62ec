"""A `coinop serve` on loopback, and a headless Chromium to look at it with."""

import json
import os
import re
import shutil
import subprocess
import urllib.request

from selenium import webdriver
from selenium.webdriver.chrome.service import Service

DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))


class Server:
    def __init__(self, coinop, database, *args, port=0):
        self.process = coinop.start("serve", "--db", database, "--listen", f"127.0.0.1:{port}",
                                    *args, stderr=subprocess.PIPE)
        line = self.process.stderr.readline()
        found = re.search(r"http://127.0.0.1:(\d+)", line)
        assert found, line
        self.url, self.port = found[0], int(found[1])

    def get(self, path):
        return DIRECT.open(self.url + path, timeout=60)

    def json(self, path):
        return json.load(self.get(path))

    def peak_megabytes(self):
        with open(f"/proc/{self.process.pid}/status") as status:
            return int(re.search(r"VmHWM:\s*(\d+)", status.read())[1]) / 1024

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self.process.terminate()
        log = self.process.communicate(timeout=60)[1]
        assert self.process.returncode == 0, log


def start_browser():
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium")
    for flag in ("headless", "disable-gpu", "disable-quic", "no-first-run", "no-proxy-server",
                 "disable-background-networking", "disable-component-update", "disable-sync",
                 "host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"):
        options.add_argument("--" + flag)
    if os.geteuid() == 0:
        options.add_argument("--no-sandbox")
    options.ignore_local_proxy_environment_variables()
    return webdriver.Chrome(service=Service(shutil.which("chromedriver")), options=options)
