# shellcheck shell=bash disable=SC2154
# Finds the programs that only some tests need, wherever the usual systems keep them. Each function
# called find_... prints what it has found, or fails.

# shellcheck source=scripts/lib/classic.sh
source "$root/scripts/lib/classic.sh"

# first_program NAME... prints the path of the first that runs. To exist is not enough, since Ubuntu
# has scripts under the browsers' names that only say how to get a snap.
first_program() {
  local name
  for name in "$@"; do
    "$name" --version &>/dev/null || continue
    command -v "$name"
    return
  done
  return 1
}

find_chromium() {
  first_program chromium /snap/bin/chromium chromium-browser google-chrome google-chrome-stable \
    {,"$HOME"}/Applications/{Chromium.app/Contents/MacOS/Chromium,"Google Chrome.app/Contents/MacOS/Google Chrome"}
}

find_firefox() {
  first_program firefox-esr /snap/bin/firefox firefox \
    {,"$HOME"}/Applications/Firefox.app/Contents/MacOS/firefox
}

find_chromium_driver() {
  first_program chromedriver /snap/bin/chromium.chromedriver
}

find_firefox_driver() {
  first_program geckodriver "$root/.cache/geckodriver/bin/geckodriver"
}

# Debian 12 has no package of Firefox's driver, so it comes from conda-forge.
install_firefox_driver() {
  local conda
  conda=$(find_conda) ||
    die "put geckodriver on the PATH, or else micromamba, mamba or conda, which can install it"
  say "installing geckodriver in $root/.cache/geckodriver"
  "$conda" create --yes --quiet --override-channels --channel conda-forge \
    --prefix "$root/.cache/geckodriver" geckodriver >&2
}

# This looks for the server itself, because some packages of the client have initdb too.
find_postgres() {
  first_program postgres /usr/lib/postgresql/*/bin/postgres /usr/pgsql-*/bin/postgres \
    ${homebrew:+"$homebrew"/opt/postgresql*/bin/postgres} \
    /Applications/Postgres.app/Contents/Versions/latest/bin/postgres
}

# This prints a class path. Only Debian's jar names Hamcrest by itself.
find_junit() {
  local junit hamcrest
  junit=$(first_file /usr/share/java/{junit4,junit}.jar)
  hamcrest=$(first_file /usr/share/java/{,hamcrest/}{hamcrest,hamcrest-core}.jar)
  [[ -n $junit ]] && echo "$junit${hamcrest:+:$hamcrest}"
}

# want_optional NEED... takes the names chromium, firefox, postgres, classic and jax.
want_optional() {
  local need
  for need in "$@"; do
    case $need in
      chromium)
        want chromium find_chromium
        want chromium-driver find_chromium_driver
        ;;
      firefox) want firefox-esr find_firefox ;;
      postgres) want postgresql find_postgres ;;
      classic)
        want_classic_packages
        want junit4 find_junit
        ;;
      jax) ;; # It comes from PyPI.
      *) die "no test needs '$need'" ;;
    esac
  done
}
