"""The scripts find the libraries that Homebrew has installed."""

from checkout import CheckoutTest

PROBE = """
source scripts/lib/common.sh
want linked has_header linked.h
want keg-only has_header keg_only.h
want own has_header own.h
install_missing
env
"""


class HomebrewTest(CheckoutTest):
    def setUp(self):
        super().setUp()
        self.add_compiler()
        self.brew = self.root / "home brew"
        for header in [
            self.brew / "include/linked.h",
            self.brew / "opt/openssl/include/keg_only.h",
            self.root / "own/include/own.h",
        ]:
            header.parent.mkdir(parents=True)
            header.touch()
        self.variables["CMAKE_PREFIX_PATH"] = str(self.root / "own")

    def test_its_prefixes_are_searched_after_the_users_own(self):
        self.add_program("brew", f'[ "$*" = --prefix ] && echo "{self.brew}"')
        prefixes = f"{self.root}/own:{self.brew}:{self.brew}/opt/openssl:{self.brew}/opt/zlib"
        self.assertIn(f"CMAKE_PREFIX_PATH={prefixes}\n", self.run_script("bash", "-c", PROBE))

    def test_without_it_they_are_named_as_missing(self):
        output = self.run_script("bash", "-c", PROBE, code=1)
        self.assertIn("install what Debian calls: linked keg-only\n", output)
