// The entry point of `epicycle-arena`: it handles signals, prints the output and chooses the exit
// code.
#include <atomic>
#include <csignal>
#include <exception>
#include <iostream>

#include "api/os/descriptors.hpp"
#include "api/os/os.hpp"
#include "api/protocol/text.hpp"
#include "arena/commands/commands.hpp"
#include "arena/usage_error.hpp"
#include "bot/config/error.hpp"

namespace epicycle::arena {
namespace {

constexpr int exit_failure = 1;
constexpr int exit_bad_usage = 2;

std::atomic<bool> stop_requested = false;

/// The first signal asks for the results so far, and a second one ends the program at once.
void request_stop(int signal) {
  stop_requested = true;
  std::signal(signal, SIG_DFL);
}

int run(const Options& options) {
  // Part of a page is of no use, so a signal ends `report` at once.
  if (options.command != Command::report) {
    for (const int signal : os::stop_signals) std::signal(signal, request_stop);
  }
  const Output output = run_command(options, stop_requested);
  const bool interrupted = stop_requested;
  std::cout << (options.json ? as_json(output, interrupted) : as_text(output)) << std::flush;
  if (!std::cout) throw std::runtime_error("cannot write to standard output");

  std::vector<std::string> complaints = output.run_log.errors;
  for (const CompetitorLog& competitor_log : output.run_log.competitors) {
    if (competitor_log.status.failure.empty()) continue;
    complaints.push_back(protocol::printable(competitor_log.name) + " " +
                         competitor_log.status.failure);
  }
  if (interrupted) complaints.emplace_back("interrupted; the results are those so far");
  for (const std::string& complaint : complaints) print_error(complaint);
  return complaints.empty() ? 0 : exit_failure;
}

int fail(const std::exception& error, int exit_code) {
  print_error(error.what());
  return exit_code;
}

}  // namespace
}  // namespace epicycle::arena

int main(int argc, char** argv) {
  using namespace epicycle::arena;
  epicycle::os::prepare_streams();
  epicycle::os::raise_descriptor_limit();
  try {
    const auto options = parse_options(argc, argv);
    return options ? run(*options) : 0;
  } catch (const UsageError& error) {
    return fail(error, exit_bad_usage);
  } catch (const epicycle::ConfigError& error) {
    return fail(error, exit_bad_usage);
  } catch (const std::exception& error) {
    return fail(error, exit_failure);
  }
}
