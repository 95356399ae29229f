#!/usr/bin/env bash
# Usage: library_test.sh CHECK SOURCE_DIRECTORY BUILD_DIRECTORY
#
# Installs the library and the examples, moves them, and runs one of the checks below with the
# compiler in CXX.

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
  diff -r --exclude="build*" "$source/examples" "$prefix/share/epicycle/examples"
  examples_play "$prefix" "$build/bin/epicycle-arena"
}

# optimisation_of PROJECT [CMAKE FLAG...] prints the -O flags that the project's build type adds.
optimisation_of() {
  CXXFLAGS="" cmake -S "$1" -B configured -DCMAKE_PREFIX_PATH="$prefix" \
    -DCMAKE_EXPORT_COMPILE_COMMANDS=ON "${@:2}" >/dev/null || return
  python3 -c '
import re, sys
print(*sorted(set(re.findall(r" (-O\w*)", sys.stdin.read()))) or ["none"])
' <configured/compile_commands.json
  rm -r configured
}

AnExampleKeepsTheBuildTypeOfItsAuthorOrItsParent() {
  local examples=$prefix/share/epicycle/examples example
  mkdir parent
  printf '%s\n' 'cmake_minimum_required(VERSION 3.22)' 'project(parent LANGUAGES CXX)' \
    >parent/CMakeLists.txt
  for example in "$examples"/*; do
    [[ $(optimisation_of "$example" -DCMAKE_BUILD_TYPE=MinSizeRel) == -Os ]]
    echo "add_subdirectory([[$example]] ${example##*/})" >>parent/CMakeLists.txt
  done
  [[ $(optimisation_of parent) == none ]]
  [[ $(optimisation_of parent -DCMAKE_BUILD_TYPE=MinSizeRel) == -Os ]]
}

TheManualShowsTheExamplesAsTheyAre() {
  python3 - "$source" <<'END'
import re, sys
from pathlib import Path
root = Path(sys.argv[1])
examples = [file.read_text() for file in root.glob("examples/*/*pp")]
for page in "library.md", "surfer.md":
    blocks = re.findall(r"```cpp\n(.*?)```", (root / "docs" / page).read_text(), re.DOTALL)
    assert blocks, f"{page} has no code"
    for block in blocks:
        assert any(block in example for example in examples), block
END
}

prefix="$scratch/my prefix"
for component in library examples; do
  cmake --install "$build" --component "$component" --prefix installed
done
mv installed "$prefix"
"$check"
