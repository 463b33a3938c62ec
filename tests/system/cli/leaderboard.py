"""A `coinop serve` on loopback."""

import json
import re
import subprocess
import urllib.request

DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))


class Server:
    def __init__(self, coinop, database, *args, port=0, env=None):
        self.process = coinop.start("serve", "--db", database, "--listen", f"127.0.0.1:{port}",
                                    *args, env=env, stderr=subprocess.PIPE)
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
