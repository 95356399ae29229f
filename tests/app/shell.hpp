#pragma once

#include <sys/wait.h>

#include <cstdlib>
#include <iomanip>
#include <nlohmann/json.hpp>
#include <sstream>
#include <string>

#include "support/scratch.hpp"

namespace epicycle {

struct Outcome {
  int code;
  std::string out;
  std::string err;

  /// What `--print-config` printed.
  nlohmann::json config() const { return nlohmann::json::parse(out); }
};

/// Runs a shell command in `scratch`, free of the variables that the bot reads. In it, `epicycle`
/// is the built program, and `install_to PREFIX` installs the bot.
inline Outcome shell(const Scratch& scratch, const std::string& command) {
  constexpr const char* prelude = R"(
    cmake=$1 build=$2 PATH=$2/bin:$PATH
    cd "$3" || exit
    unset EPICYCLE_CONFIG SERVER_URL SERVER_SECRET DESTDIR
    install_to() { "$cmake" --install "$build" --component bot --prefix "$1" >/dev/null; }
  )";
  const Scratch streams;
  streams.write("script", prelude + command);
  std::ostringstream line;  // A stream puts quotes around a path.
  line << "cd " << streams.path() << " && sh script " << std::quoted(EPICYCLE_CMAKE) << ' '
       << std::quoted(EPICYCLE_BINARY_DIR) << ' ' << scratch.path() << " >out 2>err";
  // NOLINTNEXTLINE(bugprone-command-processor): the command is a test's own shell line.
  const int status = std::system(line.str().c_str());
  return {WEXITSTATUS(status), read_file(streams.path() / "out"),
          read_file(streams.path() / "err")};
}

}  // namespace epicycle
