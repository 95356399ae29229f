# shellcheck shell=bash
# What every script starts with. The working directory stays the user's, so their paths hold.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd -P)
cores=$(getconf _NPROCESSORS_ONLN)

say() {
  echo "${0##*/}: $*" >&2
}

die() {
  say "$@"
  exit 1
}

# Prints the comment at the top of the script if that is what the first argument asks for.
answer_help() {
  [[ ${1:-} == -h || ${1:-} == --help ]] || return 0
  sed -n '1d; /^#/!q; s/^# \{0,1\}//p' "$0"
  exit 0
}

# shellcheck source=scripts/lib/packages.sh
source "$root/scripts/lib/packages.sh"

# CMake reads these only for a new build directory, so one made by hand goes on working.
export CMAKE_GENERATOR=${CMAKE_GENERATOR:-Ninja}
if command -v ccache >/dev/null; then
  export CMAKE_CXX_COMPILER_LAUNCHER=${CMAKE_CXX_COMPILER_LAUNCHER-ccache}
fi

# build PRESET [TARGET...] builds those targets, or all, and sets build_dir.
build() {
  local preset=$1
  shift
  build_dir=$root/build-$preset
  [[ $preset != default && $preset != quick ]] || build_dir=$root/build
  cmake -S "$root" --preset "$preset" --log-level=WARNING >/dev/null
  cmake --build "$build_dir" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$cores}" \
    --target "${@:-all}" >&2
}
