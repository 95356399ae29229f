// Child processes.
#pragma once

#include <chrono>
#include <cstddef>
#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace epicycle::os {

/// How much of the end of each of a program's two streams is kept.
inline constexpr std::size_t kept_stream_bytes = std::size_t{1} << 20;

struct Command {
  /// The program, which is looked up in PATH unless it has a directory, and its arguments.
  std::vector<std::string> arguments{};
  /// Where it starts; empty for where we are.
  std::filesystem::path directory{};
  /// Changes to our own environment. An empty value unsets the variable.
  std::map<std::string, std::string> environment{};
  /// A file descriptor for its standard input, which is empty otherwise. Not on Windows.
  std::optional<int> input{};
  /// Hears what it writes, as that comes, on other threads. It may be called after the Process has
  /// gone.
  std::function<void(bool is_error, std::string_view text)> listener{};
};

/// A running program. It and all its descendants end with this object, or with our own process,
/// even if that is killed outright. Ctrl-C does not reach them, so we can finish in good order.
class Process {
 public:
  /// Throws std::runtime_error if the program cannot be started.
  explicit Process(const Command& command);
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  [[nodiscard]] int id() const;

  /// The exit code, or 128 plus the signal that ended it; nothing if it still runs after `timeout`.
  std::optional<int> wait(std::chrono::milliseconds timeout = {});

  /// The end of what it has written so far to standard output, and to standard error.
  [[nodiscard]] std::string output() const;
  [[nodiscard]] std::string errors() const;

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace epicycle::os
