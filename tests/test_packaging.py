"""What people install, away from the checkout."""

import os
import re
import subprocess
import sys
import tarfile
import zipfile
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]


@pytest.fixture(scope="module")
def dist(tmp_path_factory):
    folder = tmp_path_factory.mktemp("dist")
    command = [sys.executable, "-m", "hatchling", "build", "--directory", folder]
    subprocess.run(command, cwd=ROOT, check=True)
    return folder


@pytest.mark.parametrize("readme", ["README.md", "README.ko.md"])
def test_the_readme_example_runs_on_the_wheel_alone(dist, tmp_path, readme):
    zipfile.ZipFile(next(dist.glob("*.whl"))).extractall(tmp_path / "site")
    example = re.search(r"(?s)```python\n(.*?)```", (ROOT / readme).read_text(encoding="utf-8"))[1]
    run = subprocess.run(
        [sys.executable, "-W", "error", "-c", f"{example}\nprint(og.__file__)"],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": str(tmp_path / "site")},
        capture_output=True,
        encoding="utf-8",
        check=True,
    )
    assert "Coefficients" in run.stdout
    assert str(tmp_path / "site") in run.stdout
    assert "<svg" in (tmp_path / "fit.svg").read_text(encoding="utf-8")
    assert "<script" in (tmp_path / "fit.html").read_text(encoding="utf-8")


def test_the_sdist_holds_the_book_and_nothing_generated(dist):
    with tarfile.open(next(dist.glob("*.tar.gz"))) as archive:
        names = {name.partition("/")[2] for name in archive.getnames()}
    assert {"Makefile", "conf/deno.lock", "conf/requirements.txt", "docs/ko/model.md"} <= names
    assert not [name for name in names if re.search(r"node_modules|^build/|^docs/../gallery", name)]
