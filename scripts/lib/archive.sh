# shellcheck shell=bash disable=SC2154
# Unpacks an archive and plays with it, in a temporary directory. This also runs on macOS, and in
# Git's bash on Windows.

# shellcheck source=tests/api/package/common.sh
source "$root/tests/api/package/common.sh"

# unpack ARCHIVE sets `folder` and `bots`, whose paths have spaces and letters from outside ASCII.
unpack() {
  mkdir unpacked
  if [[ $1 == *.zip ]]; then
    unzip -q "$1" -d unpacked
  else
    tar -xzf - -C unpacked <"$1"
  fi
  folder=$(mktemp -d "$PWD/XXXXXX")/"mine bøtter 名"
  bots=$folder/share/epicycle/bots
  mv unpacked/epicycle-* "$folder"
  rmdir unpacked
}

# plays [WRAPPER...] has the archive's arena host its bots over a socket, record, and report.
plays() {
  local arena=("$@" "$folder"/bin/epicycle-arena*)
  "${arena[@]}" battle "$bots/EpicycleMedium" "$bots/EpicycleEasy" --rounds 3 --json \
    --record "$folder/duel.battle.gz" | expect_win
  "${arena[@]}" battle "$bots/EpicycleTwins" duck --game twinduel --rounds 1 --json | expect_win
  "${arena[@]}" report "$folder/duel.battle.gz" -o "$folder/duel.html" | grep 'Rounds: 3'
}
