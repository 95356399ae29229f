#!/usr/bin/env bash
# Usage: library_test.sh CHECK SOURCE_DIRECTORY BUILD_DIRECTORY
#
# Installs the library, moves it, and runs one of the checks below with the compiler in CXX.

# shellcheck source=tests/api/package/common.sh
source "$(dirname "$0")/common.sh"
check=$1 source=$2 build=$3

EachHeaderCompilesAlone() {
  diff -r "$source/include" "$prefix/include"
  for header in "$prefix"/include/epicycle/*; do
    printf '#include <epicycle/%s>\n' "${header##*/}" "${header##*/}" |
      "$CXX" -std=c++20 -Wall -Wextra -Wpedantic -Werror -I "$prefix/include" -fsyntax-only -x c++ -
  done
}

TheExamplesAreBuiltOutsideTheTreeAndWin() {
  examples_play "$source/examples" "$prefix" "$build/bin/epicycle-arena"
}

TheManualShowsTheExamplesAsTheyAre() {
  python3 - "$source" <<'END'
import re, sys
from pathlib import Path
root = Path(sys.argv[1])
examples = [file.read_text() for file in root.glob("examples/*/*pp")]
blocks = re.findall(r"```cpp\n(.*?)```", (root / "docs/library.md").read_text(), re.DOTALL)
assert blocks, "the manual has no code"
for block in blocks:
    assert any(block in example for example in examples), block
END
}

prefix="$scratch/my prefix"
cmake --install "$build" --component library --prefix installed
mv installed "$prefix"
"$check"
