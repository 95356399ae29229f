# shellcheck shell=bash disable=SC2154
# Finds classic Robocode and Gson, and builds the host in tools/classic on them.

want_classic_packages() {
  # Before a JDK is installed, macOS has a stand-in under this name.
  want default-jdk-headless javac -version
  [[ -n ${ROBOCODE_HOME:-} ]] || want robocode test -f /usr/share/java/robocode.jar
  [[ -n $(gson_jar) ]] || want libgoogle-gson-java false
}

# first_file PATH... prints the first that exists. A pattern that matched nothing does not.
first_file() {
  local file
  for file in "$@"; do
    [[ -f $file ]] || continue
    echo "$file"
    return
  done
}

gson_jar() {
  first_file ${ROBOCODE_HOME:+"$ROBOCODE_HOME"/libs/gson*.jar} /usr/share/java/{,google-gson/}gson.jar
}

# find_classic_libraries sets the array `libraries` to the jars that the host needs.
find_classic_libraries() {
  local folder=${ROBOCODE_HOME:+$ROBOCODE_HOME/libs} part jar
  folder=${folder:-/usr/share/java}
  libraries=("$(gson_jar)")
  for part in robocode robocode.core robocode.host picocontainer; do
    jar=$(first_file "$folder/$part.jar" "$folder/$part"-[0-9]*.jar)
    [[ -n $jar ]] || die "there is no $part jar in $folder; see docs/classic.md"
    libraries+=("$jar")
  done
}

# build_classic_host FOLDER [JAVAC ARGUMENT...] fills FOLDER/lib with the host and its libraries.
build_classic_host() {
  local libraries
  find_classic_libraries
  mkdir -p "$1/lib"
  cp -- "${libraries[@]}" "$1/lib"
  javac -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC --release 17 -encoding UTF-8 -cp "$1/lib/*" \
    -d "$1/classes" "${@:2}" "$root"/tools/classic/*.java || return
  # With a fixed date the same code makes the same jar, so a league knows its bots again.
  jar --create --file "$1/lib/epicycle-classic.jar" --date 2000-01-01T00:00:00Z -C "$1/classes" .
}
