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

# example_plays EXAMPLE PREFIX ARENA builds a copy of the example against an installed library.
example_plays() {
  cp -R "$1" "my bot"
  # The library must not need the headers that only its own sources use.
  cmake -S "my bot" -B "my bot/build" -DCMAKE_PREFIX_PATH="$2" --no-warn-unused-cli \
    -DCMAKE_DISABLE_FIND_PACKAGE_{Boost,CLI11,nlohmann_json,ZLIB}=ON
  grep -F "epicycle_DIR:PATH=$2/" "my bot/build/CMakeCache.txt"
  cmake --build "my bot/build"
  beats_duck "$3" "my bot/build/bots/Stalker"
  rm -r "my bot"
}
