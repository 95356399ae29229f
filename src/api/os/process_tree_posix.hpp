// Makes sure, on Linux and macOS, that a child process and its descendants do not outlive us.
#pragma once

#include <dirent.h>
#include <fcntl.h>
#include <sys/wait.h>

#include <atomic>
#include <csignal>
#include <optional>
#include <string>
#include <utility>

#include "api/os/boost_process.hpp"
#include "api/os/os.hpp"
#include "api/os/process.hpp"

namespace epicycle::os {

/// A ProcessTree is a child and its descendants, which are killed when this object or our process
/// ends.
///
/// They share a process group with a guard, a shell that reads from a pipe that only we hold open.
/// However we end, the pipe closes, and the guard kills the group. It finds processes that have
/// left the group, as `setsid` does, by an environment variable that they have inherited.
class ProcessTree {
 public:
  ProcessTree()
      : guard_(bp::exe = "/bin/sh", bp::args = {"-c", guard_script(), marker_variable_}, group_,
               (bp::std_in < guard_pipe_), (bp::std_out > bp::null), (bp::std_err > bp::null),
               ChildSetup{}) {}
  ProcessTree(const ProcessTree&) = delete;
  ProcessTree& operator=(const ProcessTree&) = delete;
  ~ProcessTree() {
    guard_pipe_.close();
    std::error_code ignored;
    guard_.wait(ignored);
  }

  /// Starts the child. `input`, if given, is the file descriptor for its standard input.
  template <class... Properties>
  bp::child start(bp::environment environment, std::optional<int> input,
                  Properties&&... properties) {
    environment[marker_variable_] = "1";
    return bp::child(std::forward<Properties>(properties)..., environment, group_,
                     ChildSetup{{}, input});
  }

  /// Sends SIGTERM to the process group, and returns whether that worked.
  bool ask_to_end() { return killpg(guard_.id(), SIGTERM) == 0; }

  /// Returns the child's exit code, or 128 plus the number of the signal that ended it.
  static int exit_code(const bp::child& child) {
    const int status = child.native_exit_code();
    return WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status);
  }

 private:
  /// ChildSetup keeps the child from inheriting our descriptors, since it would hold another
  /// battle's socket or guard pipe open. Boost's own `limit_handles` does not serve, because it
  /// also closes the pipe on which the child reports that it could not start.
  struct ChildSetup : bp::extend::handler {
    std::optional<int> input{};

    void on_exec_setup(auto& /*executor*/) const {
      std::signal(SIGPIPE, SIG_DFL);
      if (input) dup2(*input, STDIN_FILENO);
      DIR* open_files = opendir(is_macos ? "/dev/fd" : "/proc/self/fd");
      if (open_files == nullptr) return;
      while (const dirent* entry = readdir(open_files)) {
        const auto file = static_cast<int>(std::strtol(entry->d_name, nullptr, 10));
        if (file > STDERR_FILENO) fcntl(file, F_SETFD, FD_CLOEXEC);
      }
    }
  };

  /// Returns the guard's shell script. It makes up to three passes, to catch processes that were
  /// started while it was killing their parents.
  static std::string guard_script() {
    const std::string marked = is_macos
                                   ? R"(ps -AEww -o pid=,command= | awk '/ '"$0"'[=]1/ {print $1}')"
                                   : R"(grep -lszx "$0=1" /proc/[0-9]*/environ | cut -d / -f 3)";
    return "trap '' HUP INT TERM; PATH=/usr/bin:/bin:$PATH; read _; for pass in 1 2 3; do "
           "kill -s KILL $(" +
           marked + ") || break; done; kill -s KILL 0";
  }

  static inline std::atomic<int> trees_started = 0;

  /// The environment variable that marks this tree's processes. Each tree has its own name, so that
  /// a tree within a tree carries both marks.
  std::string marker_variable_ = std::string(process_marker_prefix) + std::to_string(getpid()) +
                                 "_" + std::to_string(++trees_started);
  bp::pipe guard_pipe_;
  bp::group group_;
  bp::child guard_;
};

}  // namespace epicycle::os
