# shellcheck shell=bash
# Finds what a script lacks by trying it, and installs it on Debian and Ubuntu.

missing=()

# The compiler does not look in Homebrew's prefix by itself. A keg-only library is not even linked
# into that prefix, and has one of its own.
homebrew=$(brew --prefix 2>/dev/null) || homebrew=
if [[ -n $homebrew ]]; then
  export CMAKE_PREFIX_PATH=${CMAKE_PREFIX_PATH:+$CMAKE_PREFIX_PATH:}$homebrew:$homebrew/opt/openssl:$homebrew/opt/zlib
fi

# want PACKAGE PROBE... notes PACKAGE as missing unless the command PROBE succeeds.
want() {
  "${@:2}" &>/dev/null || missing+=("$1")
}

# compiles_if CONDITION [HEADER] asks the preprocessor, which looks where the build will.
compiles_if() {
  local flags=(-std=c++20 -E -x c++) prefix
  while IFS= read -r -d : prefix; do
    [[ -z $prefix ]] || flags+=(-I "$prefix/include")
  done <<<"${CMAKE_PREFIX_PATH:-}:"
  printf '#include <%s>\n#if !(%s)\n#error\n#endif\n' "${2:-version}" "$1" |
    "${CXX:-c++}" "${flags[@]}" -
}

has_header() {
  compiles_if "__has_include(<$1>)"
}

want_build_packages() {
  # Before a compiler is installed, macOS has a stand-in under its name.
  want g++ "${CXX:-c++}" --version
  want cmake command -v cmake
  want ninja-build command -v ninja
  want libboost-dev compiles_if 'BOOST_VERSION >= 108100' boost/version.hpp
  want libbenchmark-dev has_header benchmark/benchmark.h
  want libcli11-dev has_header CLI/CLI.hpp
  want libfast-float-dev compiles_if 'defined __cpp_lib_to_chars || __has_include(<fast_float/fast_float.h>)'
  want libfmt-dev has_header fmt/format.h
  want libgmock-dev has_header gmock/gmock.h
  want libgtest-dev has_header gtest/gtest.h
  want libnlopt-cxx-dev has_header nlopt.hpp
  want libspdlog-dev has_header spdlog/spdlog.h
  want libssl-dev has_header openssl/ssl.h
  want libxsimd-dev has_header xsimd/xsimd.hpp
  want nlohmann-json3-dev has_header nlohmann/json.hpp
  want zlib1g-dev has_header zlib.h
}

want_python() {
  want python3-venv python3 -c 'import ensurepip, sys, venv; sys.exit(sys.version_info < (3, 11))'
}

find_conda() {
  command -v micromamba || command -v mamba || command -v conda
}

# Debian 12's libboost-dev is 1.74, and it has 1.81 under a name of its own.
boost_package() {
  local version
  version=$(LC_ALL=C apt-cache policy libboost-dev | sed -n 's/ *Candidate: //p')
  if dpkg --compare-versions "$version" ge 1.81; then
    echo libboost-dev
  else
    echo libboost1.81-dev
  fi
}

install_missing() {
  ((${#missing[@]})) || return 0
  local needs="${missing[*]/#libboost-dev/libboost-dev (1.81 or later)}"
  needs=${needs/python3-venv/python3-venv (3.11 or later)}
  command -v apt-get >/dev/null || die "install what Debian calls: $needs"

  local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -y)
  if (($(id -u) != 0)); then
    command -v sudo >/dev/null || die "there is no sudo; install these as root: $needs"
    apt=(sudo "${apt[@]}")
  fi
  say "installing missing packages: $needs"
  # One broken source fails the update, yet the others may well have what is needed.
  "${apt[@]}" update >&2 || true
  # --no-remove: a package that is in the way, such as an older Boost, is the user's to remove.
  "${apt[@]}" install --no-install-recommends --no-remove \
    "${missing[@]/#libboost-dev/$(boost_package)}" >&2 || die "could not install: $needs"
  missing=()
}
