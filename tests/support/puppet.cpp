// A program for tests to start, on systems with no shell too. It carries out its arguments:
//
//   say TEXT, warn TEXT   print a line on standard output, or on standard error
//   count N               print the numbers from 1 to N on standard error
//   variable NAME         say a variable, or "unset"
//   save NAME             write a variable to a file of that name, and a line end
//   append FILE           add a line to a file
//   fail-at N             if the file ../.launches has N lines, exit with code 9
//   hold-at N             if it has N lines, make the file ../.held and wait until that is gone
//   await FILE            wait until the file exists
//   call PORT             open a WebSocket to that port, and keep it
//   deaf                  ignore SIGTERM
//   hang, exit CODE
//
// These take all the arguments that follow:
//
//   host PROGRAM...       run it as the arena would, and end as it does
//   play QUIRK=N...       play a game; see puppet_bot.hpp
//   signal ID NUMBER      send a process that signal; on Windows, press Ctrl-C in its console
//   stray ORDER...        start another puppet, in a session of its own, and hang
#include <algorithm>
#include <csignal>
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <string>
#include <thread>
#include <vector>

#ifdef _WIN32
#include <process.h>
#include <windows.h>
#else
#include <unistd.h>
#endif

#include "api/os/os.hpp"
#include "api/os/process.hpp"
#include "arena/hosting/socket.hpp"
#include "support/puppet_bot.hpp"

namespace epicycle {
namespace {

using namespace std::chrono_literals;
using arena::hosting::WebSocket;

constexpr auto for_ever = 999s;

void start_stray(char** orders) {
  const std::string self = os::program_path().string();
#ifdef _WIN32
  _spawnv(_P_NOWAIT, self.c_str(), orders);
#else
  if (fork() == 0 && setsid() != -1) execv(self.c_str(), orders);
#endif
}

bool signal_process(int id, [[maybe_unused]] int number) {
#ifdef _WIN32
  FreeConsole();
  return AttachConsole(static_cast<DWORD>(id)) != 0 && SetConsoleCtrlHandler(nullptr, TRUE) != 0 &&
         GenerateConsoleCtrlEvent(CTRL_C_EVENT, 0) != 0;
#else
  return kill(id, number) == 0;
#endif
}

std::map<std::string, int> quirks_in(const std::vector<std::string>& words) {
  std::map<std::string, int> quirks;
  for (const std::string& word : words) {
    quirks[word.substr(0, word.find('='))] = std::stoi(word.substr(word.find('=') + 1));
  }
  return quirks;
}

std::ptrdiff_t launches() {
  std::ifstream file("../.launches");
  return std::count(std::istreambuf_iterator<char>(file), {}, '\n');
}

void hold() {
  std::ofstream("../.held").close();
  while (std::filesystem::exists("../.held")) std::this_thread::sleep_for(5ms);
}

int obey(char** word, char** end) {
  WebSocket line;
  for (; word != end; ++word) {
    const std::string order = *word;
    if (order == "host") return os::Process({{word + 1, end}}).wait(for_ever).value();
    if (order == "play") return play_as_puppet(quirks_in({word + 1, end}));
    if (order == "signal") return signal_process(std::stoi(word[1]), std::stoi(word[2])) ? 0 : 1;
    if (order == "stray") start_stray(word);
    if (order == "stray" || order == "hang") std::this_thread::sleep_for(for_ever);
    if (order == "deaf") {
      std::signal(SIGTERM, SIG_IGN);
      continue;
    }
    const std::string text = *++word;
    const std::string value = os::variable(text.c_str());
    if (order == "exit") return std::stoi(text);
    if (order == "say") std::cout << text << '\n' << std::flush;
    if (order == "warn") std::cerr << text << '\n';
    if (order == "variable") std::cout << (value.empty() ? "unset" : value) << '\n' << std::flush;
    if (order == "save") std::ofstream(text, std::ios::binary) << value << '\n';
    if (order == "append") std::ofstream(text, std::ios::binary | std::ios::app) << "line\n";
    if (order == "fail-at" && launches() == std::stoi(text)) return 9;
    if (order == "hold-at" && launches() == std::stoi(text)) hold();
    for (int n = 1; order == "count" && n <= std::stoi(text); ++n)
      std::cerr << std::to_string(n) + '\n';
    while (order == "await" && !std::filesystem::exists(text)) std::this_thread::sleep_for(5ms);
    if (order == "call") {
      line = WebSocket::connect(static_cast<std::uint16_t>(std::stoi(text)));
      line.receive(for_ever);
    }
  }
  return 0;
}

}  // namespace
}  // namespace epicycle

// NOLINTNEXTLINE(bugprone-exception-escape): a test that misuses it sees it crash.
int main(int argc, char** argv) {
  epicycle::os::prepare_streams();
  return epicycle::obey(argv + 1, argv + argc);
}
