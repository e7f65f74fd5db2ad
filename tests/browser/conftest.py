import re
from pathlib import Path

import pytest

from tests.browser.lab import Tab, chromium, command, jupyterlab
from tests.browser.table import Table

IMPORTS = f"""import sys
sys.path.append({str(Path(__file__).parents[2])!r})
from cinescrabble_widget import *
from tests.games import *
"""


@pytest.fixture(scope="package")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="package")
def lab(tmp_path_factory):
    with jupyterlab(tmp_path_factory.mktemp("lab")) as lab:
        yield lab


@pytest.fixture
def notebook(request, browser, lab):
    """Open a notebook in a folder of its own, run its first cell, and give the table that it shows.

    The test fails on any request to another host, and on any console error unless it says to expect some.
    """
    tabs = []
    folder = re.sub(r"\W+", "-", request.node.name)

    def open_notebook(first, *others, server=lab, errors=False, **options):
        tab = Tab(browser, **options)
        tabs.append((tab, errors))
        server.write(f"{folder}/game.ipynb", [IMPORTS + first, *others])
        server.open(tab.page, f"{folder}/game.ipynb")
        command(tab.page, "notebook:run-cell")
        table = Table(tab.page)
        table.folder = server.folder / folder
        table.root.evaluate("root => root.scrollIntoView({block: 'center'})")
        return table

    yield open_notebook
    seen = [(tab.foreign, [] if errors else list(tab.errors)) for tab, errors in tabs]
    for tab, _ in tabs:
        tab.page.close()
        lab.stop_kernels(tab.context)
        tab.context.close()
    assert seen == [([], [])] * len(tabs)
