#include "arena/hosting/boot.hpp"

#include <stdexcept>
#include <utility>

#include <fmt/format.h>

#include "api/os/os.hpp"
#include "arena/hosting/environment.hpp"

namespace epicycle::arena::hosting {
namespace {

constexpr std::chrono::seconds time_to_join_from_the_background{10};

}  // namespace

Command boot_command(const LaunchSpec& spec, std::size_t member, int team_id,
                     const std::string& url) {
  const Program& program = spec.members.at(member);
  auto environment = program.environment;
  environment["SERVER_URL"] = url;
  if (spec.members.size() > 1) {
    environment["TEAM_ID"] = std::to_string(team_id);
    environment["TEAM_NAME"] = spec.name;
    environment["TEAM_VERSION"] = spec.version;
  }
  // An empty value unsets a variable.
  for (const std::string& name : withheld_variables(os::our_environment())) {
    environment.try_emplace(name);
  }
  // The Python API would send even a loopback connection through a proxy.
  environment["no_proxy"] = "127.0.0.1," + os::variable("no_proxy");
  // Python would otherwise buffer what it prints to a pipe.
  environment["PYTHONUNBUFFERED"] = "1";
  return {program.arguments, program.directory, environment};
}

WatchedProcess::WatchedProcess(const std::string& name, Command command, const ConsoleSink& sink)
    : console_(std::make_shared<Console>(name, sink, command.directory)) {
  command.listener = [console = console_](bool is_error, std::string_view text) {
    console->add(Console::Source::process, is_error, text);
  };
  try {
    process_.emplace(command);
  } catch (const std::runtime_error& error) {
    start_error_ = error.what();
  }
}

WatchedProcess::~WatchedProcess() {
  process_.reset();
  console_->flush();
}

bool WatchedProcess::has_ended() {
  const std::optional<int> exit_code = process_ ? process_->wait() : 1;
  if (exit_code != 0) return exit_code.has_value();
  const auto now = std::chrono::steady_clock::now();
  exited_at_ = exited_at_.value_or(now);
  return now > *exited_at_ + time_to_join_from_the_background;
}

std::string WatchedProcess::with_exit_code(std::string_view fault) {
  // A program that crashes closes its socket a moment before it writes its last output.
  const std::optional<int> exit_code =
      process_ ? process_->wait(std::chrono::milliseconds(500)) : std::nullopt;
  return fmt::format("{}{}", fault, exit_code ? fmt::format(" (exit code {})", *exit_code) : "");
}

std::string WatchedProcess::explain(std::string_view fault) {
  if (!process_) return "did not start: " + start_error_;
  const std::string summary = with_exit_code(fault);
  return summary + console_->output_tail();
}

BootedBot::BootedBot(const LaunchSpec& spec, std::size_t member, int team_id,
                     const std::string& url, const HostOptions& host_options)
    : host_options_(host_options),
      side_(spec.name),
      subject_(spec.members.size() > 1
                   ? fmt::format("member {} ({}) ", member + 1, spec.members.at(member).name)
                   : ""),
      hint_(spec.members.at(member).hint),
      process_(subject_.empty() ? spec.name : fmt::format("{} #{}", spec.name, member + 1),
               boot_command(spec, member, team_id, url), host_options.console) {}

RunStatus BootedBot::status() const {
  const ErrorDigest digest = process_.console().errors();
  RunStatus status{.errors = digest.summary(), .error_list = digest.error_list()};
  return status += status_;
}

void BootedBot::note_slow(double turn_ms) {
  const bool is_news = std::exchange(status_.slow_turn_ms, turn_ms) == 0;
  if (is_news && host_options_.on_slow) host_options_.on_slow(side_, turn_ms);
}

bool BootedBot::await(std::string_view what, const std::function<bool()>& has_done) {
  const auto deadline = std::chrono::steady_clock::now() + host_options_.join_timeout;
  while (!host_options_.stop && !status_.failed_to_start) {
    if (has_done()) return true;
    if (process_.has_ended()) {
      fail_to_start(fmt::format("ended, and did not {}", what));
    } else if (std::chrono::steady_clock::now() > deadline) {
      fail_to_start(fmt::format("did not {} in the {} s of --join-timeout", what,
                                host_options_.join_timeout.count()));
    }
  }
  return false;
}

void BootedBot::fail(std::string_view fault) {
  if (!status_.failure.empty()) return;
  status_.failure = subject_ + process_.explain(fault);
  status_.error_list.push_back({BotError::Kind::failure, subject_ + process_.with_exit_code(fault),
                                1, process_.console().time()});
}

void BootedBot::fail_to_start(const std::string& fault) {
  fail(fault);
  if (!std::exchange(status_.failed_to_start, true) && !hint_.empty())
    status_.failure += '\n' + hint_;
}

}  // namespace epicycle::arena::hosting
