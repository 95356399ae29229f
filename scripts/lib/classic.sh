# shellcheck shell=bash disable=SC2154
# Finds classic Robocode and Gson, and builds the host in tools/classic on them.

want_classic_packages() {
  want default-jdk-headless command -v javac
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
  first_file ${ROBOCODE_HOME:+"$ROBOCODE_HOME"/libs/gson*.jar} /usr/share/java/gson.jar
}

# find_classic_libraries sets the array `libraries` to the jars that the host needs.
find_classic_libraries() {
  local folder=${ROBOCODE_HOME:+$ROBOCODE_HOME/libs} part
  folder=${folder:-/usr/share/java}
  libraries=("$(gson_jar)")
  for part in robocode robocode.core robocode.host picocontainer; do
    libraries+=("$(first_file "$folder/$part.jar" "$folder/$part"-[0-9]*.jar)")
    [[ -n ${libraries[-1]} ]] || die "there is no $part jar in $folder; see docs/classic.md"
  done
}

# compile_java FOLDER ARGUMENT... compiles into FOLDER/classes, against the jars in FOLDER/lib.
compile_java() {
  # A jar of Debian's names others that need not be there, which is all that `path` would report.
  javac -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC --release 17 -encoding UTF-8 -Xlint:all,-path \
    -cp "$1/lib/*" -d "$1/classes" "${@:2}"
}

# build_classic_host FOLDER [JAVAC FLAG...] fills FOLDER/lib with the host and its libraries.
build_classic_host() {
  local libraries
  find_classic_libraries
  mkdir "$1/lib"
  cp -- "${libraries[@]}" "$1/lib"
  compile_java "$@" "$root"/tools/classic/*.java ||
    die "could not compile the host, which needs JDK 17, Robocode 1.9.3.9 and Gson 2.10, or later"
  # With a fixed date the same code makes the same jar, so a league knows its bots again.
  jar --create --file "$1/lib/epicycle-classic.jar" --date 2000-01-01T00:00:00Z -C "$1/classes" .
}
