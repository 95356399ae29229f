// Starts child processes, collects their output, and ends them.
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

/// A Process keeps this many bytes from the end of each of its two output streams.
inline constexpr std::size_t kept_stream_bytes = std::size_t{1} << 20;

/// Returns the value of each of our own environment variables, by its name.
std::map<std::string, std::string> our_environment();

/// The start of the names of the variables by which a Process finds its descendants. A descendant
/// that loses them may outlive it.
inline constexpr std::string_view process_marker_prefix = "EPICYCLE_PROCESS_TREE_";

/// A Command says which program to start, and how.
struct Command {
  /// The program, followed by its arguments. A program with no directory is looked up in PATH.
  std::vector<std::string> arguments{};
  /// The working directory of the program, or empty for our own.
  std::filesystem::path directory{};
  /// The variables in which the program's environment differs from ours. An empty value unsets one.
  std::map<std::string, std::string> environment{};
  /// A file descriptor for the program's standard input, which is otherwise empty. Windows ignores
  /// it.
  std::optional<int> input{};
  /// This function is called on other threads with the program's output as it arrives. It may still
  /// be called after the Process has been destroyed.
  std::function<void(bool is_error, std::string_view text)> listener{};
};

/// A Process is a running program. It and all its descendants end when this object or our own
/// process does, even if that is killed. Ctrl-C does not reach them, so that we can shut them down
/// in order.
class Process {
 public:
  /// Starts the program, and throws std::runtime_error if that fails.
  explicit Process(const Command& command);
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  [[nodiscard]] int id() const;

  /// Waits up to `timeout` for the program to end. Returns its exit code, or 128 plus the signal
  /// that ended it, or nothing if it is still running.
  std::optional<int> wait(std::chrono::milliseconds timeout = {});

  /// Returns the last `kept_stream_bytes` that the program has written to standard output.
  [[nodiscard]] std::string output() const;
  /// Returns the last `kept_stream_bytes` that the program has written to standard error.
  [[nodiscard]] std::string errors() const;

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace epicycle::os
