"""Serve build/html on this machine, under a sub-path as many hosts would, and load its pages."""

import gzip
import re
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import unquote

SITE = Path(__file__).parents[1] / "build/html"
# Maths is readable once the page has been painted and the fonts that it asked for have arrived.
READABLE = """async () => {
  await document.fonts.ready;
  const entries = (type) => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type, buffered: true });
    return observer.takeRecords();
  };
  const fonts = entries("resource").filter(({ name }) => name.endsWith(".woff2"));
  const painted = entries("paint").map(({ startTime }) => startTime);
  return {
    ms: Math.max(...painted, ...fonts.map(({ responseEnd }) => responseEnd)),
    shift: entries("layout-shift").reduce((sum, { value }) => sum + value, 0),
  };
}"""


class _Handler(SimpleHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def log_message(self, *arguments):
        pass


@contextmanager
def serving():
    handler = partial(_Handler, directory=SITE.parent)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/html/"
        server.shutdown()


def chapters():
    home = (SITE / "en/index.html").read_text(encoding="utf-8")
    names = sorted(set(re.findall(r'href="([\w-]+\.html)">\d\. ', home)))
    return [f"{language}/{name}" for language in ("ko", "en") for name in names]


def first_load(browser, address, name):
    """With an empty cache: the weight in kB, when the maths is readable, and the layout shift."""
    with browser.new_context() as context:
        page, urls = context.new_page(), set()
        page.on("request", lambda request: urls.add(request.url.split("?")[0]))
        page.goto(address + name, wait_until="networkidle")
        result = page.evaluate(READABLE)
    files = [(SITE / unquote(url.removeprefix(address))).read_bytes() for url in urls]
    return result | {"kB": sum(min(len(f), len(gzip.compress(f, 6))) for f in files) / 1000}
