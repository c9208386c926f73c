"""A plain static host for the site, and a way to put requests to the engine in its page."""

import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

PATH = "/class/7b/paths/"

#: For page.evaluate. Bodies travel in base64.
ASK_ENGINE = """async (requests) => {
    const { askWorker } = await import("./workers.js");
    const { decodeBase64, encodeBase64 } = await import("./base64.js");
    const replies = [];
    for (const [route, query, body] of requests) {
        const reply = await askWorker(route, query, new Blob([decodeBase64(body)]))
            .catch((error) => new Response(error.message, { status: 599 }));
        const text = encodeBase64(new Uint8Array(await reply.arrayBuffer()));
        replies.push({ status: reply.status, body: text + "==" });
    }
    return replies;
}"""


class Handler(SimpleHTTPRequestHandler):
    def translate_path(self, path):
        inside = path[len(PATH) :] if path.startswith(PATH) else "no-such-file"
        return super().translate_path("/" + inside)

    def guess_type(self, path):
        # Not every host knows this type.
        return "application/octet-stream" if path.endswith(".wasm") else super().guess_type(path)

    def log_message(self, *_):
        pass


@contextmanager
def hosting(folder):
    """Gives the address of the folder, which is not at the root of its host."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}{PATH}"
        finally:
            server.shutdown()
