#!/usr/bin/env bash
# Usage: library_test.sh CHECK SOURCE_DIRECTORY BUILD_DIRECTORY
#
# Installs the library, moves it, and runs one of the checks below with the compiler in CXX.

# shellcheck source=tests/package/common.sh
source "$(dirname "$0")/common.sh"
check=$1 source=$2 build=$3

EachHeaderCompilesAlone() {
  diff -r "$source/include" "$prefix/include"
  for header in "$prefix"/include/epicycle/*; do
    printf '#include <epicycle/%s>\n' "${header##*/}" "${header##*/}" |
      "$CXX" -std=c++20 -Wall -Wextra -Wpedantic -Werror -I "$prefix/include" -fsyntax-only -x c++ -
  done
}

TheExampleIsBuiltOutsideTheTreeAndWins() {
  example_plays "$source/examples/Stalker" "$prefix" "$build/bin/epicycle-arena"
}

TheManualShowsTheExampleAsItIs() {
  [[ $(<"$source/docs/library.md") == *"$(<"$source/examples/Stalker/main.cpp")"* ]]
}

prefix="$scratch/my prefix"
cmake --install "$build" --component library --prefix installed
mv installed "$prefix"
"$check"
