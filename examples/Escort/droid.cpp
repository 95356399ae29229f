#include <epicycle/program.hpp>

#include "escort.hpp"

int main() {
  Droid bot;
  return run_program(bot, {.identity = {.is_droid = true}});
}
