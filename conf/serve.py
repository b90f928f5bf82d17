"""`make serve`: show the book on this machine, and rebuild and reload it on every save."""

import subprocess
import sys

from livereload import Server


def rebuild() -> None:
    subprocess.run([sys.executable, "-m", "conf.build"], check=False)


if __name__ == "__main__":
    rebuild()
    server = Server()
    server.watcher.ignore_dirs("node_modules", "__pycache__", "gallery")
    for folder in ("docs", "olsgeo", "conf", "conf/gallery"):
        server.watch(folder, rebuild)
    server.serve(root="build/html", host="127.0.0.1", port=8000)
