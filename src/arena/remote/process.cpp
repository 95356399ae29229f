#include "arena/remote/process.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/stat.h>
#include <sys/wait.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <string_view>
#include <system_error>
#include <thread>

namespace epicycle::arena::remote {
namespace {

/// How long a program has between SIGTERM and SIGKILL.
constexpr std::chrono::milliseconds time_to_quit{100};
constexpr off_t kept_bytes = 1 << 20;

std::vector<std::string> changed_environment(const std::map<std::string, std::string>& changes) {
  std::vector<std::string> entries;
  for (char** entry = environ; *entry != nullptr; ++entry) {
    const std::string_view text = *entry;
    if (!changes.contains(std::string(text.substr(0, text.find('='))))) entries.emplace_back(text);
  }
  for (const auto& [name, value] : changes) {
    if (!value.empty()) entries.emplace_back(name).append("=").append(value);
  }
  return entries;
}

std::vector<char*> null_terminated(std::vector<std::string>& strings) {
  std::vector<char*> pointers(strings.size() + 1);
  std::ranges::transform(strings, pointers.begin(), [](std::string& text) { return text.data(); });
  return pointers;
}

/// Starts `command` in the process group `group`, or in a new one if that is 0.
pid_t spawn(Command command, std::FILE* output, std::FILE* errors, pid_t group) {
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  if (command.input) {
    posix_spawn_file_actions_adddup2(&actions, *command.input, STDIN_FILENO);
  } else {
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
  }
  posix_spawn_file_actions_adddup2(&actions, fileno(output), STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&actions, fileno(errors), STDERR_FILENO);
  // A child that held another battle's socket or lifeline would keep it open.
  posix_spawn_file_actions_addclosefrom_np(&actions, STDERR_FILENO + 1);
  if (!command.directory.empty()) {
    posix_spawn_file_actions_addchdir_np(&actions, command.directory.c_str());
  }

  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
  posix_spawnattr_setpgroup(&attributes, group);

  std::vector<std::string> environment = changed_environment(command.environment);
  const std::string& program = command.arguments.at(0);
  pid_t pid = 0;
  const int error =
      posix_spawnp(&pid, program.c_str(), &actions, &attributes,
                   null_terminated(command.arguments).data(), null_terminated(environment).data());
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) throw std::system_error(error, std::generic_category(), "cannot run " + program);
  return pid;
}

std::string end_of(std::FILE* file) {
  struct stat status{};
  fstat(fileno(file), &status);
  const off_t start = std::max<off_t>(status.st_size - kept_bytes, 0);
  std::string text(static_cast<std::size_t>(status.st_size - start), '\0');
  text.resize(std::max<ssize_t>(pread(fileno(file), text.data(), text.size(), start), 0));
  return text;
}

}  // namespace

// The child joins the process group of a guard, which reads from a pipe that only we hold. However
// we end, the pipe closes and the guard kills the group, with whatever a launcher script started.
Process::Process(const Command& command)
    : output_(checked(command.keep_output ? std::tmpfile() : std::fopen("/dev/null", "r+"))),
      errors_(checked(std::tmpfile())) {
  std::array<int, 2> ends{};
  if (pipe(ends.data()) != 0) throw std::system_error(errno, std::generic_category(), "pipe");
  const File guards_end = checked(fdopen(ends[0], "r"));
  lifeline_ = checked(fdopen(ends[1], "w"));
  guard_ = spawn({.arguments = {"/bin/sh", "-c", "trap '' HUP INT TERM; read _; kill -s KILL 0"},
                  .input = ends[0]},
                 output_.get(), errors_.get(), 0);
  try {
    child_ = spawn(command, output_.get(), errors_.get(), guard_);
  } catch (...) {
    end_group();
    throw;
  }
}

Process::~Process() {
  killpg(guard_, SIGTERM);
  wait(time_to_quit);
  send_signal(SIGKILL);  // It may have left the group.
  end_group();
  if (!exit_code_) waitpid(child_, nullptr, 0);
}

void Process::send_signal(int number) {
  if (!wait()) kill(child_, number);
}

std::optional<int> Process::wait(std::chrono::milliseconds timeout) {
  const auto deadline = std::chrono::steady_clock::now() + timeout;
  while (!exit_code_) {
    if (int status = 0; waitpid(child_, &status, WNOHANG) == child_) {
      exit_code_ = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    } else if (std::chrono::steady_clock::now() >= deadline) {
      break;
    } else {
      std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
  }
  return exit_code_;
}

std::string Process::output() const { return end_of(output_.get()); }
std::string Process::errors() const { return end_of(errors_.get()); }

Process::File Process::checked(std::FILE* file) {
  if (file == nullptr) {
    throw std::system_error(errno, std::generic_category(), "cannot open a file for a new process");
  }
  return File(file);
}

void Process::end_group() const {
  killpg(guard_, SIGKILL);
  waitpid(guard_, nullptr, 0);
}

}  // namespace epicycle::arena::remote
