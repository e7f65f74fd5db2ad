"""Each way to get Ciné-Scrabble onto a machine, and to open it there."""

import json
import os
import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import expect

import run as runner
from tests.browser.lab import command, python
from tests.hosts.newcomer import (
    bare_machine,
    clone,
    expect_ready_notebook,
    expect_stories_and_slides,
    play_a_whole_game,
    run,
    visiting,
)

needs_posix = pytest.mark.skipif(os.name == "nt", reason="makes a PATH of symbolic links")


def test_the_command_opens_the_game_in_french_on_its_own_python(tmp_path):
    other_kernel = tmp_path / "JUPYTER_DATA_DIR" / "kernels" / "python3"
    other_kernel.mkdir(parents=True)
    spec = {"argv": [str(tmp_path / "another-python")], "display_name": "Another", "language": "python"}
    (other_kernel / "kernel.json").write_text(json.dumps(spec))
    line = [sys.executable, "-m", "cinescrabble_widget.cli", "--folder", "Ma classe é", "--language", "fr"]

    with visiting(line, tmp_path, tmp_path, {"JUPYTER_PREFER_ENV_PATH": "0"}) as page:
        expect_ready_notebook(page, "cine-scrabble.ipynb")
        expect(page.get_by_role("menuitem", name="Fichier")).to_be_visible()
        assert python(page, "__import__('sys').executable") == sys.executable
        assert python(page, "__import__('os').getcwd()") == str(tmp_path / "Ma classe é")
        config = json.loads(page.locator("#jupyter-config-data").text_content())
        assert (config["news"], config["extensionManager"]["can_install"]) == ({"disabled": True}, False)

        [notes] = tmp_path.glob("Ma classe é/fr/1-*.md")
        command(page, "docmanager:open", path=f"fr/{notes.name}")
        expect(page.locator(".jp-MarkdownViewer h1")).to_be_visible()


@pytest.fixture
def installs(monkeypatch, tmp_path):
    """run.py on a checkout of its own, with a pip that records what it is asked for and refuses `installs.refused`."""

    class Installs(list):
        refused = ()

        def __call__(self, *arguments):
            self.append(arguments[-1])
            return arguments[-1] not in self.refused

    (tmp_path / "pyproject.toml").write_text("first")
    (tmp_path / ".venv").mkdir()
    for name, value in {"ROOT": tmp_path, "VENV": tmp_path / ".venv", "pip_install": Installs()}.items():
        monkeypatch.setattr(runner, name, value)
    return runner.pip_install


def test_the_install_is_done_again_only_when_the_dependencies_change(installs, tmp_path):
    runner.install_game()
    runner.install_game()
    assert installs == [".[video,heic]"]

    (tmp_path / "pyproject.toml").write_text("second")
    runner.install_game()
    assert installs == [".[video,heic]"] * 2


def test_the_game_installs_without_extras_that_fail_and_says_so(installs, capsys):
    installs.refused = [".[video,heic]"]
    runner.install_game()
    runner.install_game()

    assert installs == [".[video,heic]", "."]
    assert capsys.readouterr().err.count("without videos") == 2


def test_a_failed_update_keeps_the_earlier_install_and_a_failed_install_stops(installs, tmp_path, capsys):
    installs.refused = [".[video,heic]", "."]
    with pytest.raises(SystemExit):
        runner.install_game()
    assert "internet connection" in capsys.readouterr().err

    runner.installed(runner.PLAY_EXTRAS).write()
    (tmp_path / "pyproject.toml").write_text("second")
    runner.install_game()
    assert "earlier install" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("handicap", "advice"),
    [
        ("sys.version_info = (3, 10, 0)", "Python 3.11 or later"),
        ("os.environ['PYTHONPATH'] = 'without'", "-venv"),
    ],
)
def test_a_python_that_will_not_do_is_told_in_plain_words(tmp_path, handicap, advice):
    shutil.copy(runner.__file__, tmp_path)
    (tmp_path / "without").mkdir()
    (tmp_path / "without" / "ensurepip.py").write_text("raise ImportError")
    script = f"import os, runpy, sys; {handicap}; runpy.run_path('run.py', run_name='__main__')"

    done = subprocess.run([sys.executable, "-c", script], cwd=tmp_path, capture_output=True, text=True)

    assert (done.returncode, advice in done.stderr, "Traceback" in done.stderr) == (1, True, False)
    assert not (tmp_path / ".venv").exists()


@pytest.mark.parametrize("built", [{"table.js": "old"}, {"table.js": "new"}, {"table.js": "old", "more.js": ""}])
def test_a_stale_bundle_fails_the_check_and_is_left_as_it_was(monkeypatch, tmp_path, built):
    def build(*_, **__):
        for name, text in built.items():
            (tmp_path / name).write_text(text)
        return True

    (tmp_path / "table.js").write_text("old")
    for name, value in {"ROOT": tmp_path, "BUNDLES": tmp_path, "succeeds": build}.items():
        monkeypatch.setattr(runner, name, value)

    assert runner.bundles_are_current() == (built == {"table.js": "old"})
    assert {file.name: file.read_text() for file in tmp_path.iterdir()} == {"table.js": "old"}


@needs_posix
@pytest.mark.slow
def test_a_fresh_clone_plays_with_nothing_but_python(tmp_path):
    checkout, machine = clone(tmp_path / "Ciné Scrabble"), bare_machine(tmp_path)

    with visiting([sys.executable, checkout / "run.py"], tmp_path, tmp_path, machine) as page:
        expect_ready_notebook(page, "cine-scrabble.ipynb")
        expect_stories_and_slides(page, play_a_whole_game(page), tmp_path)
        assert python(page, "[__import__(name).__name__ for name in ('av', 'pillow_heif')]") == ["av", "pillow_heif"]

    assert list((checkout / "my-notebooks" / "cinescrabble-saves").iterdir())
    assert run("git", "status", "--porcelain", cwd=checkout) == ""
    assert "usage" in run(sys.executable, checkout / "run.py", "--help", env=machine | {"PIP_NO_INDEX": "1"})


@needs_posix
@pytest.mark.slow
@pytest.mark.parametrize("source", ["wheel", "git"])
def test_the_package_plays_and_exports_away_from_the_checkout_with_no_node(tmp_path, source):
    checkout, scripts = clone(tmp_path / "checkout"), tmp_path / "venv" / "bin"
    machine = bare_machine(tmp_path, scripts)
    package = f"git+{checkout.as_uri()}"
    if source == "wheel":
        run(sys.executable, "-m", "build", "--outdir", tmp_path, checkout, env=machine)
        [package] = tmp_path.glob("*.whl")
    run(sys.executable, "-m", "venv", scripts.parent)
    run("pip", "install", package, env=machine)
    notebooks = {file.relative_to(checkout / "notebooks") for file in checkout.glob("notebooks/**/*.ipynb")}
    shutil.rmtree(checkout)
    folder = tmp_path / "home" / "Cine-Scrabble"

    with visiting([scripts / "cinescrabble"], tmp_path, tmp_path, machine | {"HOME": str(folder.parent)}) as page:
        expect_ready_notebook(page, "cine-scrabble.ipynb")
        expect_stories_and_slides(page, play_a_whole_game(page), tmp_path)

    assert {file.relative_to(folder) for file in folder.rglob("*.ipynb")} >= notebooks
    [save] = (folder / "cinescrabble-saves").glob("*/game.json")
    run("cinescrabble", "export", save.parent, "class.pdf", cwd=tmp_path, env=machine)
    assert (tmp_path / "class.pdf").read_bytes().startswith(b"%PDF")
