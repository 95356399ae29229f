#include "arena/hosting/official_server.hpp"

#include <algorithm>
#include <stdexcept>

#include "api/os/os.hpp"
#include "arena/usage_error.hpp"

namespace epicycle::arena::hosting {
namespace {

Command server_command(const std::string& game_type, const std::string& bot_secret, int listener) {
  if (os::is_windows) {
    throw UsageError(
        "--official cannot run on Windows, where Java takes no socket from us, and the server "
        "would be open to the whole network");
  }
  const auto jar = find_official_jar("server");
  if (!jar) {
    throw std::runtime_error(
        "TANK_ROYALE_HOME must name a folder that holds the official server, as server.jar or "
        "robocode-tankroyale-server-VERSION.jar");
  }
  // The server inherits our loopback socket. If it were given a port number, it would listen on
  // every interface.
  Command command{.arguments = {"java", "-XX:+UseSerialGC", "-jar", jar->string(), "--port",
                                "inherit", "--tps", "-1", "--games", game_type},
                  .input = listener};
  if (!bot_secret.empty()) command.arguments.push_back("--bot-secrets=" + bot_secret);
  return command;
}

}  // namespace

std::optional<std::filesystem::path> find_official_jar(const std::string& tool) {
  const std::string home = os::variable("TANK_ROYALE_HOME");
  if (!std::filesystem::is_directory(home)) return std::nullopt;
  std::optional<std::filesystem::path> jar;
  for (const std::filesystem::path& file : std::filesystem::directory_iterator(home)) {
    const std::string stem = file.stem().string();
    const bool fits = stem == tool || stem.starts_with("robocode-tankroyale-" + tool);
    // If several jars fit, the last by name is taken, so that the choice is always the same.
    if (fits && file.extension() == ".jar" && file > jar) jar = file;
  }
  return jar;
}

OfficialServer::OfficialServer(const std::string& game_type, const std::string& bot_secret)
    : process_("the official server",
               server_command(game_type, bot_secret, listener_.file_descriptor())),
      socket_(WebSocket::connect(listener_.port())) {}

std::optional<OfficialServer::Received> OfficialServer::listen() {
  namespace controller = protocol::controller;
  const std::optional<std::string> text = socket_.receive(poll_interval);
  if (!text) {
    if (process_.has_ended()) fail("ended");
    if (socket_.has_closed()) fail("closed the connection");
    return std::nullopt;
  }
  Received heard{*text, controller::decode(*text)};
  if (const auto* handshake = std::get_if<protocol::ServerHandshake>(&heard.message)) {
    socket_.send(controller::encode_handshake(handshake->session_id));
  }
  // When bots join close together, an older list can arrive after a newer one.
  const auto* list = std::get_if<controller::BotList>(&heard.message);
  if (list != nullptr && list->bots.size() > bots_.size()) bots_ = list->bots;
  if (list != nullptr) latest_list_ = list->bots;
  return heard;
}

bool OfficialServer::has_bot(const std::string& session_id) const {
  return std::ranges::count(latest_list_, session_id,
                            &protocol::controller::ListedBot::session_id) > 0;
}

void OfficialServer::fail(std::string_view fault) {
  throw std::runtime_error("the official server " + process_.explain(fault));
}

}  // namespace epicycle::arena::hosting
