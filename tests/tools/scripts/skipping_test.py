"""scripts/test, on a project with one plain test and one that needs classic Robocode."""

import json
from pathlib import Path

from checkout import CheckoutTest

PROJECT = """
cmake_minimum_required(VERSION 3.22)
project(small NONE)
enable_testing()
add_test(NAME Plain COMMAND bash -c "exit $PLAIN_CODE")
add_test(NAME Robots COMMAND ${PROJECT_SOURCE_DIR}/scripts/lib/test-with classic Robots env)
set_tests_properties(Robots PROPERTIES SKIP_RETURN_CODE 77)
"""
PRESETS = {"version": 3, "configurePresets": [{"name": "quick", "binaryDir": "build"}]}
# Java is looked for on the PATH alone, so it is missing here on every machine.
REASON = "Robots needs what Debian calls: default-jdk-headless"


class SkippingTest(CheckoutTest):
    def setUp(self):
        super().setUp()
        (self.root / "CMakeLists.txt").write_text(PROJECT)
        (self.root / "CMakePresets.json").write_text(json.dumps(PRESETS))
        for name in ("cmake", "ctest", "ninja"):
            self.lend(name)
        # This compiler claims to have every library.
        self.add_program("c++", '[ "$1" = --version ] || cat')
        self.variables["PLAIN_CODE"] = "0"

    def add_apt_that_installs_nothing(self):
        self.add_program("id", "echo 0")
        self.add_program("apt-cache", "")
        self.add_program("dpkg", "")
        self.add_program("apt-get", 'echo "apt-get $*"')

    def test_it_installs_nothing_for_an_optional_test_and_ends_by_naming_it(self):
        self.add_apt_that_installs_nothing()
        output = self.run_script("scripts/test")
        self.assertNotIn("apt-get", output)
        self.assertRegex(output, r"Plain \.+ +Passed")
        self.assertIn(REASON, output.splitlines()[-1])

    def test_a_failure_still_fails_and_names_the_skips(self):
        output = self.run_script("scripts/test", code=8, PLAIN_CODE="1")
        self.assertIn(REASON, output.splitlines()[-1])

    def test_a_test_that_was_not_picked_is_not_named(self):
        self.assertNotIn("Robots", self.run_script("scripts/test", "-R", "Plain"))

    def test_all_installs_what_is_missing_and_a_skip_is_then_a_failure(self):
        self.add_apt_that_installs_nothing()
        output = self.run_script("scripts/test", "-R", "Robots", "--all", code=8)
        self.assertRegex(output, "apt-get .* install .* default-jdk-headless")
        self.assertIn("Robots (Failed)", output)
        self.assertIn(REASON, output)

    def test_a_browser_is_found_under_another_name_past_one_that_does_not_run(self):
        self.add_program("chromium", "echo 'install the snap'; exit 1")
        chrome = self.add_program("chromium-browser", "")
        driver = self.add_program("chromedriver", "")
        output = self.run_script("scripts/lib/test-with", "chromium", "Page", "env")
        # Where Chromium's snap is installed, that is found first, and its driver needs no path.
        expected = "" if Path("/snap/bin/chromium").exists() else chrome
        self.assertIn(f"EPICYCLE_BROWSER_PROGRAM={expected}\n", output)
        self.assertIn(f"EPICYCLE_BROWSER_DRIVER={driver}\n", output)

    def run_with_firefox(self, **expectations):
        self.add_program("firefox-esr", "")
        return self.run_script("scripts/lib/test-with", "firefox", "Page", "env", **expectations)

    def add_conda(self):
        """It prints its arguments, and installs a driver that does nothing."""
        driver = self.root / ".cache/geckodriver/bin/geckodriver"
        source = self.add_program("../package/geckodriver", "")
        install = f'mkdir -p "{driver.parent}"; cp "{source}" "{driver}"'
        self.add_program("micromamba", f'echo "micromamba $*"; {install}')
        return driver

    def test_a_browser_without_its_driver_is_skipped_and_nothing_is_installed(self):
        self.add_conda()
        output = self.run_with_firefox(code=77)
        self.assertEqual(output, "Page needs geckodriver, which conda-forge has\n")

    def test_all_installs_geckodriver_once_and_from_conda_forge_alone(self):
        driver = self.add_conda()
        output = self.run_with_firefox(EPICYCLE_SKIP_NONE="1")
        self.assertRegex(output, "micromamba .* --override-channels --channel conda-forge --prefix")
        self.assertIn(f"EPICYCLE_BROWSER_DRIVER={driver}\n", output)
        self.assertNotIn("micromamba", self.run_with_firefox(EPICYCLE_SKIP_NONE="1"))

    def test_all_without_conda_says_how_to_get_geckodriver(self):
        output = self.run_with_firefox(code=1, EPICYCLE_SKIP_NONE="1")
        self.assertIn("put geckodriver on the PATH, or else micromamba", output)
