// Child processes. These are the arena's only POSIX calls.
#pragma once

#include <unistd.h>

#include <chrono>
#include <cstdio>
#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace epicycle::arena::remote {

struct Command {
  /// The program, which is looked up in PATH, and its arguments.
  std::vector<std::string> arguments{};
  /// Where it starts; empty for where we are.
  std::filesystem::path directory{};
  /// Changes to our own environment. An empty value unsets the variable.
  std::map<std::string, std::string> environment{};
  /// A file descriptor for its standard input, which is empty otherwise.
  std::optional<int> input{};
  bool keep_output = false;
};

/// A running program. It and all its descendants end with this object, or with our own process,
/// even if that is killed outright. Ctrl-C does not reach them, so we can finish in good order.
class Process {
 public:
  /// Throws std::system_error if the program cannot be started.
  explicit Process(const Command& command);
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  void send_signal(int number);

  /// The process group of the program and its descendants. Its leader is a guard of ours.
  [[nodiscard]] pid_t group() const { return guard_; }

  /// The exit code, or 128 plus the signal that ended it; nothing if it still runs after `timeout`.
  std::optional<int> wait(std::chrono::milliseconds timeout = {});

  /// The end of what it has written so far to standard output, if that is kept, and to stderr.
  [[nodiscard]] std::string output() const;
  [[nodiscard]] std::string errors() const;

 private:
  struct Close {
    void operator()(std::FILE* file) const { std::fclose(file); }
  };
  using File = std::unique_ptr<std::FILE, Close>;

  static File checked(std::FILE* file);
  void end_group() const;

  // Unnamed files, not pipes: nobody has to keep reading them.
  File output_;
  File errors_;
  File lifeline_;
  pid_t guard_ = 0;
  pid_t child_ = 0;
  std::optional<int> exit_code_;
};

}  // namespace epicycle::arena::remote
