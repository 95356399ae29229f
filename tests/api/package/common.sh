# shellcheck shell=bash
# What the checks of an installed Epicycle share. They run in a directory that goes with them.
set -euo pipefail
unset DESTDIR EPICYCLE_CONFIG SERVER_SECRET SERVER_URL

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
  for bot in Stalker Patrol Circular; do beats_duck "$1" "$2/$bot"; done
  beats_duck "$1" "$2/Escort" --game twinduel
}

# examples_play EXAMPLES PREFIX ARENA builds a copy of each example against an installed library.
examples_play() {
  local example
  cp -R "$1" "my bots"
  for example in "my bots"/*; do
    # The library must not need the headers that only its own sources use.
    cmake -S "$example" -B "$example/build" -DCMAKE_PREFIX_PATH="$2" --no-warn-unused-cli \
      -DCMAKE_DISABLE_FIND_PACKAGE_{Boost,CLI11,nlohmann_json,ZLIB}=ON
    grep -F "epicycle_DIR:PATH=$2/" "$example/build/CMakeCache.txt"
    cmake --build "$example/build"
  done
  ctest --test-dir "my bots/Circular/build" --no-tests=error --output-on-failure
  mkdir "moved bots"
  mv "my bots"/*/build/bots/* "moved bots"
  rm -r "my bots"
  bots_play "$3" "moved bots"
  rm -r "moved bots"
}
