"""Holds every #include in the product to the table of folders in docs/architecture.md."""

import re
import unittest
from pathlib import Path

ROOT = Path(__file__).parents[2]
PUBLIC = "epicycle"


def read_layers():
    """What each folder may use, in the table's order."""
    page = (ROOT / "docs/architecture.md").read_text(encoding="utf-8")
    section = page.split("## Folders")[1].split("\n## ")[0]
    rows = re.findall(r"^\| `(\w+)` \|.*\|(.*)\|$", section, re.MULTILINE)
    return {folder: set(re.findall(r"`(\w+)`", uses)) for folder, uses in rows}


def forbidden(folder, text, layers):
    paths = re.findall(r'^\s*#\s*include\s*["<]([^">]+)', text, re.MULTILINE)
    barred = layers.keys() - layers.get(folder, set()) - {folder}
    return [path for path in paths if ".." in path or path.partition("/")[0] in barred]


class LayersTest(unittest.TestCase):
    layers = read_layers()

    def test_the_table_has_every_folder_and_no_cycle(self):
        folders = [path.name for path in (ROOT / "src").iterdir() if path.is_dir()]
        self.assertCountEqual(self.layers, folders)
        above = set()
        for folder, uses in self.layers.items():
            self.assertLessEqual(uses, above, folder)
            above.add(folder)

    def test_no_file_reaches_beyond_its_row(self):
        for top in ROOT / "src", ROOT / "include":
            for file in top.rglob("*.[ch]pp*"):
                folder = file.relative_to(top).parts[0]
                text = file.read_text(encoding="utf-8")
                self.assertEqual(forbidden(folder, text, self.layers), [], file)

    def test_a_forbidden_include_is_found_however_it_is_written(self):
        for line in '#include "config/a.hpp"', "# include <config/a.hpp>", '#include "../config/a"':
            self.assertTrue(forbidden("tracking", line, self.layers), line)
        self.assertTrue(forbidden(PUBLIC, '#include "game/random.hpp"', self.layers))


if __name__ == "__main__":
    unittest.main()
