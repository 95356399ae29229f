# shellcheck shell=bash disable=SC2154
# What scripts/fit and scripts/train share: sorting the bots that they are given, and recording
# battles to learn from.

# sort_bots "LIST..." ARGUMENT... adds each argument to the caller's array `left_out`. Each LIST
# names another array of the caller's, which gets the arguments that follow the flag --LIST.
sort_bots() {
  local lists=" $1 " list=left_out argument
  for argument in "${@:2}"; do
    if [[ $argument != -* ]]; then
      declare -n bots=$list
      bots+=("$argument")
    elif [[ $argument == --* && $lists == *" ${argument#--} "* ]]; then
      list=${argument#--}
    else
      die "there is no flag $argument; see --help"
    fi
  done
}

# record FOLDER ARENA_FLAG... records a gauntlet into FOLDER. The shield is off, since a round
# behind it teaches nothing about aiming or dodging.
record() {
  "$build_dir/bin/epicycle-arena" gauntlet epicycle --set shield.enabled=false --record "$@" >&2
}
