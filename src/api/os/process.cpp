#include "api/os/process.hpp"

#include <array>
#include <condition_variable>
#include <mutex>
#include <stdexcept>
#include <system_error>
#include <thread>

#include <boost/algorithm/string/predicate.hpp>

#include "api/os/os.hpp"

#ifdef _WIN32
#include "api/os/process_tree_windows.hpp"
#else
#include "api/os/process_tree_posix.hpp"
#endif

namespace epicycle::os {
namespace {

/// A program that has been asked to end is killed after this long.
constexpr std::chrono::milliseconds time_to_quit{100};
/// After a program has ended, we wait this long for its streams to close. Its descendants may hold
/// them open.
constexpr std::chrono::milliseconds time_to_drain{500};

}  // namespace

/// A PipeTail keeps the last bytes that came out of a pipe. It reads on a thread of its own, so
/// that the writer is never blocked.
class PipeTail {
 public:
  /// Starts the reading thread. That shares ownership of `tail`, since only the pipe's end can stop
  /// it.
  static void follow(const std::shared_ptr<PipeTail>& tail, const Command& command, bool is_error) {
    std::thread([tail, listener = command.listener, is_error] {
      tail->read_all([&](std::string_view text) {
        if (listener) listener(is_error, text);
      });
    }).detach();
  }

  void wait_for_end() {
    std::unique_lock lock(mutex_);
    ended_.wait_for(lock, time_to_drain, [this] { return has_ended_; });
  }

  std::string text() {
    const std::scoped_lock lock(mutex_);
    return text_.substr(text_.size() - std::min(text_.size(), kept_stream_bytes));
  }

  bp::pipe pipe;

 private:
  void read_all(const std::function<void(std::string_view)>& pass_on) {
    std::array<char, 1 << 14> block{};
    while (const int size = pipe.read(block.data(), block.size())) {
      const std::string_view text(block.data(), static_cast<std::size_t>(size));
      pass_on(text);
      const std::scoped_lock lock(mutex_);
      text_ += text;
      if (text_.size() > 2 * kept_stream_bytes) text_.erase(0, text_.size() - kept_stream_bytes);
    }
    const std::scoped_lock lock(mutex_);
    has_ended_ = true;
    ended_.notify_all();
  }

  std::mutex mutex_;
  std::condition_variable ended_;
  std::string text_;
  bool has_ended_ = false;
};

namespace {

/// Compares the names of two environment variables. To Windows, `Path` and `PATH` are the same, but
/// Boost.Process would pass on both.
bool is_same_variable(const std::string& one, const std::string& other) {
  return is_windows ? boost::iequals(one, other) : one == other;
}

bp::environment changed_environment(const std::map<std::string, std::string>& changes) {
  const bp::environment ours = boost::this_process::environment();
  bp::environment environment = ours;
  for (const auto& [name, value] : changes) {
    for (const auto& variable : ours) {
      if (is_same_variable(variable.get_name(), name)) environment.erase(variable.get_name());
    }
    if (!value.empty()) environment[name] = value;
  }
  return environment;
}

std::string find_program(const std::filesystem::path& name) {
  if (name.has_parent_path()) return name.string();
  const std::filesystem::path found = bp::search_path(name);
  if (!found.empty()) return found.string();
  throw std::system_error(std::make_error_code(std::errc::no_such_file_or_directory));
}

}  // namespace

std::map<std::string, std::string> our_environment() {
  const bp::environment ours = boost::this_process::environment();
  std::map<std::string, std::string> variables;
  for (const auto& variable : ours) variables[variable.get_name()] = variable.to_string();
  return variables;
}

struct Process::Parts {
  std::shared_ptr<PipeTail> output = std::make_shared<PipeTail>();
  std::shared_ptr<PipeTail> errors = std::make_shared<PipeTail>();
  std::optional<ProcessTree> tree{std::in_place};
  bp::child child;
  std::optional<int> exit_code;
};

Process::Process(const Command& command) try : parts_(std::make_unique<Parts>()) {
  const std::vector arguments(command.arguments.begin() + 1, command.arguments.end());
  parts_->child = parts_->tree->start(
      changed_environment(command.environment), command.input,
      bp::exe = find_program(command.arguments.at(0)), bp::args = arguments,
      bp::start_dir = command.directory.empty() ? "." : command.directory.string(),
      (bp::std_in < bp::null), (bp::std_out > parts_->output->pipe),
      (bp::std_err > parts_->errors->pipe));
  PipeTail::follow(parts_->output, command, false);
  PipeTail::follow(parts_->errors, command, true);
} catch (const std::system_error& error) {
  // On Windows, libc++ has no messages for the system's error codes, but Boost has.
  const std::error_code& code = error.code();
  const bool is_systems = code.category() == std::system_category();
  throw std::runtime_error(
      "cannot run " + command.arguments.at(0) + ": " +
      (is_systems ? boost::system::system_category().message(code.value()) : code.message()));
}

Process::~Process() {
  if (parts_->tree->ask_to_end()) wait(time_to_quit);
  parts_->tree.reset();
  // The child's files are free only once it has ended. If it has escaped from its tree, it is
  // killed directly.
  if (wait(time_to_drain)) return;
  std::error_code ignored;
  parts_->child.terminate(ignored);
}

int Process::id() const { return static_cast<int>(parts_->child.id()); }

std::optional<int> Process::wait(std::chrono::milliseconds timeout) {
  // This polls, because Boost's own timed wait swaps the SIGCHLD handler, which is not thread-safe.
  const auto deadline = std::chrono::steady_clock::now() + timeout;
  while (!parts_->exit_code) {
    if (std::error_code ignored; !parts_->child.running(ignored)) {
      parts_->exit_code = ProcessTree::exit_code(parts_->child);
      parts_->output->wait_for_end();
      parts_->errors->wait_for_end();
    } else if (std::chrono::steady_clock::now() >= deadline) {
      break;
    } else {
      std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
  }
  return parts_->exit_code;
}

std::string Process::output() const { return parts_->output->text(); }
std::string Process::errors() const { return parts_->errors->text(); }

}  // namespace epicycle::os
