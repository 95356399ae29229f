# shellcheck shell=bash
# What the checks of an installed Epicycle share. They run in a directory that goes with them.
set -euo pipefail
unset CMAKE_BUILD_TYPE DESTDIR EPICYCLE_CONFIG SERVER_SECRET SERVER_URL

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch" || exit

# Reads the JSON of a battle, and fails unless the first side shot its way to a win.
expect_win() {
  python3 -c '
import json, sys
ours = json.load(sys.stdin)["results"][0]
print(ours)
sys.exit(ours["rank"] != 1 or ours["bullet_damage"] < 100)'
}

# beats_duck ARENA BOT_DIRECTORY [FLAG...]
beats_duck() {
  "$1" battle "$2" duck --rounds 3 --json "${@:3}" | expect_win
}

# bots_play ARENA DIRECTORY has each of the examples there win.
bots_play() {
  local bot
  for bot in Stalker Patrol Circular Surfer; do beats_duck "$1" "$2/$bot"; done
  beats_duck "$1" "$2/Escort" --game twinduel
}

# examples_play PREFIX ARENA builds a copy of each installed example against the installed library.
examples_play() {
  local example
  cp -R "$1/share/epicycle/examples" "my bots"
  for example in "my bots"/*; do
    # The library must not need the headers that only its own sources use.
    cmake -S "$example" -B "$example/build" -DCMAKE_PREFIX_PATH="$1" --no-warn-unused-cli \
      -DCMAKE_EXPORT_COMPILE_COMMANDS=ON \
      -DCMAKE_DISABLE_FIND_PACKAGE_{Boost,CLI11,nlohmann_json,ZLIB}=ON
    grep -F "epicycle_DIR:PATH=$1/" "$example/build/CMakeCache.txt"
    grep -qF -e " -O3 " "$example/build/compile_commands.json"
    cmake --build "$example/build"
  done
  for example in Circular Surfer; do
    ctest --test-dir "my bots/$example/build" --no-tests=error --output-on-failure
  done
  mkdir "moved bots"
  mv "my bots"/*/build/bots/* "moved bots"
  rm -r "my bots"
  bots_play "$2" "moved bots"
  rm -r "moved bots"
}
