// This test fights the bot with no server, and fails unless the bot takes 90% of the points.
#include <epicycle/fight.hpp>
#include <iostream>

#include "circular.hpp"

int main() {
  for (const char* opponent : {"spinner", "walls"}) {
    Circular bot;
    const FightResult result = fight(bot, {opponent}, {.rounds = 35, .seed = 1});
    std::cout << opponent << ": " << result.share << "%\n";
    if (result.share < 90) return 1;
  }
}
