"""A server of static files, as GitHub Pages is, which can go away or cut a download short."""

from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread


class Published(ThreadingHTTPServer):
    """The site goes in `folder`, which is under a path of its own."""

    def __init__(self, root, port=0):
        super().__init__(("127.0.0.1", port), partial(_Handler, directory=root))
        self.folder, self.origin = root / "game", f"http://127.0.0.1:{self.server_port}"
        self.url = f"{self.origin}/game/"
        self.is_up, self.cuts, self.asked = True, None, []
        Thread(target=self.serve_forever, daemon=True).start()

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def handle_error(self, *_):
        """A tab that is closed drops its connections."""


class _Handler(SimpleHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        if self.server.is_up:
            super().do_GET()

    def copyfile(self, source, output):
        content = source.read()
        is_cut = self.server.cuts and self.path.endswith(self.server.cuts)
        output.write(content[: len(content) // 2] if is_cut else content)

    def log_message(self, *_):
        pass
