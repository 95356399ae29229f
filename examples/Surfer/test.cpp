// This test fails unless the bot takes 70% of the points from a simple surfer, on a server that
// scans before the bullets move and on one that scans after.
#include <epicycle/fight.hpp>
#include <iostream>

#include "surfer.hpp"

int main() {
  for (const char* server : {"1.4", "1.5"}) {
    Surfer bot;
    const FightResult result = fight(bot, {"surfer-basic"}, {.rounds = 10, .server = server});
    std::cout << "server " << server << ": " << result.share << "%\n";
    if (result.share < 70) return 1;
  }
}
