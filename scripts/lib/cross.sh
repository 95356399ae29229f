# shellcheck shell=bash disable=SC2154
# Builds for other systems, with one toolchain: Zig's, from PyPI. The libraries are Debian's.

targets=(windows-x86_64 linux-x86_64 linux-aarch64 macos-arm64 macos-x86_64)
declare -A triples=([windows-x86_64]=x86_64-windows-gnu [linux-x86_64]=x86_64-linux-gnu.2.28
  [linux-aarch64]=aarch64-linux-gnu.2.28 [macos-arm64]=aarch64-macos.12.0
  [macos-x86_64]=x86_64-macos.12.0)

# choose_targets TARGET... narrows `targets` to those, if any are given.
choose_targets() {
  local target
  for target in "$@"; do
    [[ -n $target && -v triples[$target] ]] || die "there is no target '$target'; pick from: ${targets[*]}"
  done
  (($# == 0)) || targets=("$@")
}

want_cross_packages() {
  want_build_packages
  want_python
  want libfast-float-dev has_header fast_float/fast_float.h
  command -v dpkg-deb >/dev/null || die "this takes its libraries from Debian 12, and must run there"
}

# unpack_debs FOLDER ARCHITECTURE PACKAGE... has apt's lists to itself, so the system is not changed.
unpack_debs() (
  local apt=(apt-get -qq -o "APT::Architecture=$2" -o "APT::Architectures=$2" -o Dir::State="$1"
    -o Dir::State::status=/dev/null -o Dir::Cache="$1" -o APT::Sandbox::User="$(id -un)")
  mkdir -p "$1/lists/partial"
  cd "$1" || exit
  # One broken source fails the update, yet the others may well have what is needed.
  "${apt[@]}" update >&2 || true
  "${apt[@]}" download "${@:3}" || die "could not download for $2: ${*:3}"
  for deb in *.deb; do dpkg-deb --extract "$deb" .; done
)

# add_musl_math SYSROOT. On x86-64, glibc picks these functions by the processor, and its versions
# round differently. The others that it picks so, such as sin, come with Zig.
add_musl_math() (
  unpack_debs "$1/debs/musl" amd64 musl-dev
  cd "$1/debs/musl" || exit
  "$1/bin/ar" x usr/lib/x86_64-linux-musl/libc.a
  "$1/bin/ar" rcs "$1/lib/libmusl-math.a" {asin,atan,atan2,erf,log1p,pow,powf}.lo __math_*.lo ./*_data.lo
  cp usr/share/doc/musl-dev/copyright "$1/musl"
)

# add_libraries TARGET SYSROOT ZIG_FOLDER
add_libraries() {
  local debs=$2/debs
  case $1 in
    linux-*)
      local architecture=amd64 multiarch=${1#linux-}-linux-gnu
      [[ $1 == *x86_64 ]] || architecture=arm64
      unpack_debs "$debs" "$architecture" libssl-dev zlib1g-dev
      cp "$debs/usr/lib/$multiarch"/*.a "$2/lib"
      cp -R "$debs"/usr/include/{openssl,zconf.h,zlib.h,"$multiarch/openssl"} "$2/include"
      [[ $architecture != amd64 ]] || add_musl_math "$2"
      ;;
    windows-*)
      unpack_debs "$debs" amd64 libz-mingw-w64-dev
      cp "$debs/usr/x86_64-w64-mingw32/lib/libz.a" "$2/lib"
      cp "$debs/usr/x86_64-w64-mingw32/include"/* "$2/include"
      cp "$3/lib/libc/mingw/COPYING" "$2/mingw-w64"
      ;;
    macos-*)
      ln -s "$root/cmake/libz.tbd" "$2/lib"
      cp /usr/include/{zconf.h,zlib.h} "$2/include"
      ;;
  esac
  rm -rf "$debs"
}

# make_sysroot TARGET SYSROOT gathers the compiler, and no header that is only for this machine.
make_sysroot() {
  local zig tool flags
  zig=$("$root/scripts/lib/python" zig -c 'import ziglang; print(ziglang.__path__[0])')
  [[ ! $2/ready -nt ${BASH_SOURCE[0]} ]] || return 0
  say "gathering the libraries for $1"
  rm -rf "$2"
  mkdir -p "$2"/{bin,include,lib}
  for tool in cc c++ ar ranlib rc; do
    flags=
    [[ $tool != c* ]] || flags="-target ${triples[$1]}"
    printf '#!/usr/bin/env bash\nZIG_GLOBAL_CACHE_DIR=%q ZIG_LOCAL_CACHE_DIR=%q exec %q %s "$@"\n' \
      "$root/.cache/zig-cache"{,} "$zig/zig" "$tool $flags" >"$2/bin/$tool"
    chmod +x "$2/bin/$tool"
  done
  ln -s /usr/include/{boost,CLI,fast_float,fmt,nlohmann,spdlog,xsimd} "$2/include"
  add_libraries "$1" "$2" "$zig"
  touch "$2/ready"
}

# cross_build TARGET TESTS [CMAKE_TARGET...] builds those targets, or all, and sets build_dir.
# TESTS is ON or OFF.
cross_build() {
  local sysroot=$root/.cache/sysroots/$1 has_tls=OFF
  # Debian has OpenSSL only for Linux.
  [[ $1 != linux-* ]] || has_tls=ON
  make_sysroot "$1" "$sysroot"
  build_dir=$root/build-$1
  # Zig keeps a cache of its own.
  cmake -S "$root" -B "$build_dir" --log-level=WARNING --toolchain "$root/cmake/Zig.cmake" \
    --no-warn-unused-cli -DEPICYCLE_SYSROOT="$sysroot" -DEPICYCLE_STATIC=ON \
    -DEPICYCLE_TLS="$has_tls" -DEPICYCLE_BUILD_TESTS="$2" -DCMAKE_CXX_COMPILER_LAUNCHER= >/dev/null
  shift 2
  cmake --build "$build_dir" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$cores}" \
    --target "${@:-all}" >&2
}

# The name of a target's archive, and of the one folder in it.
package_name() {
  python3 -c 'import json, sys; print("epicycle", json.load(sys.stdin)["version"], sys.argv[1], sep="-")' \
    "$1" <"$root/bot.json"
}
