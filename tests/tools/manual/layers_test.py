"""Holds every #include in the product to the table of folders in docs/architecture.md."""

import re
import unittest
from pathlib import Path

ROOT = Path(__file__).parents[3]
SOURCES = ROOT / "src"
PUBLIC = "epicycle"


def read_layers():
    """Returns the folders that each folder may use, in the table's order.

    In the last column, a name without a slash is another folder of the same product, and a
    product's own name stands for all of its folders.
    """
    page = (ROOT / "docs/architecture.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| `((?:api|bot|arena)/\w*)` \|.*\|(.*)\|$", page, re.MULTILINE)
    layers = {}
    for folder, uses in rows:
        product = folder.partition("/")[0]
        allowed = set()
        for name in re.findall(r"`([\w/]+)`", uses):
            if name in ("api", "bot"):
                allowed |= {above for above in layers if above.startswith(name + "/")}
            else:
                allowed.add(name if "/" in name else f"{product}/{name}")
        layers[folder] = allowed
    return layers


def folder_of(path):
    """Returns the row of a path below src, which is "bot/" for a file directly in bot."""
    parts = Path(path).parent.parts
    return "/".join((*parts, "", "")[:2])


def forbidden(folder, text, layers):
    paths = re.findall(r'^\s*#\s*include\s*["<]([^">]+)', text, re.MULTILINE)
    barred = layers.keys() - layers.get(folder, set()) - {folder}
    return [path for path in paths if ".." in path or folder_of(path) in barred]


class LayersTest(unittest.TestCase):
    layers = read_layers()

    def test_the_table_has_every_folder_and_no_cycle(self):
        folders = {folder_of(file.relative_to(SOURCES)) for file in SOURCES.rglob("*.[ch]pp")}
        self.assertCountEqual(self.layers, folders)
        above = set()
        for folder, uses in self.layers.items():
            self.assertLessEqual(uses, above, folder)
            above.add(folder)

    def test_no_file_reaches_beyond_its_row(self):
        for top in SOURCES, ROOT / "include":
            for file in top.rglob("*.[ch]pp*"):
                folder = folder_of(file.relative_to(top))
                text = file.read_text(encoding="utf-8")
                self.assertEqual(forbidden(folder, text, self.layers), [], file)

    def test_no_kernel_includes_a_setting(self):
        # It would be made before main, with instructions that the processor may lack.
        def headers_of(file):
            text = file.read_text(encoding="utf-8")
            direct = {SOURCES / path for path in re.findall(r'#include "(bot/.*)"', text)}
            return direct.union(*map(headers_of, direct))

        kernels = list(SOURCES.rglob("*_kernel.cpp"))
        self.assertTrue(kernels)
        for kernel in kernels:
            self.assertNotIn(SOURCES / "bot/settings/settings.hpp", headers_of(kernel), kernel)

    def test_a_forbidden_include_is_found_however_it_is_written(self):
        for line in (
            '#include "bot/config/a.hpp"',
            "# include <bot/config/a.hpp>",
            '#include "../config/a"',
            '#include "arena/report/page/a.hpp"',
        ):
            self.assertTrue(forbidden("bot/tracking", line, self.layers), line)
        self.assertTrue(forbidden(PUBLIC, '#include "api/game/random.hpp"', self.layers))


if __name__ == "__main__":
    unittest.main()
