"""Starts `COMMAND serve` on an open grid of 3 x 4, and prints the count that it gives."""

import json
import subprocess
import sys
import urllib.request

words = [sys.argv[1], "serve", "--size", "3x4", "--port", "0", "--no-open", "--quiet"]
with subprocess.Popen(words, stdout=subprocess.PIPE, text=True) as server:
    try:
        address = server.stdout.readline().strip()
        fetch = urllib.request.build_opener(urllib.request.ProxyHandler({})).open
        assert b"<canvas" in fetch(address).read()
        request = json.dumps({"grid": json.load(fetch(address + "api/start"))["grid"]})
        print(json.load(fetch(address + "api/view", request.encode()))["total"]["count"])
    finally:
        server.terminate()
