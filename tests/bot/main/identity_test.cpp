#include "bot/main/identity.hpp"

#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "support/scratch.hpp"

namespace epicycle {
namespace {

TEST(BuiltInIdentity, IsWhatTheBooterReads) {
  const auto bot =
      nlohmann::json::parse(read_file(EPICYCLE_BINARY_DIR "/bots/Epicycle/Epicycle.json"));
  EXPECT_EQ(bot, nlohmann::json::parse(read_file(EPICYCLE_SOURCE_DIR "/bot.json")));

  const Identity identity = built_in_identity();
  EXPECT_EQ(bot.at("name"), identity.name);
  EXPECT_EQ(bot.at("version"), identity.version);
  EXPECT_EQ(bot.at("authors"), identity.authors);
  EXPECT_EQ(bot.at("description"), identity.description);
  EXPECT_EQ(bot.value("homepage", ""), identity.homepage);
  EXPECT_EQ(bot.at("gameTypes"), identity.game_types);
  EXPECT_EQ(bot.at("platform"), identity.platform);
  EXPECT_EQ(bot.at("programmingLang"), identity.programming_language);
}

}  // namespace
}  // namespace epicycle
