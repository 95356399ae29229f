// The bot that the puppet program plays, which misbehaves in the ways that a test asks for.
#pragma once

#include <map>
#include <string>

namespace epicycle {

/// Plays a game on SERVER_URL, spinning and firing, with a turn rate that shows which tick it
/// answers: the turn modulo 7. It reads one message at a time. Its quirks, each with a number:
///
///   skip    leaves that turn of each round unanswered
///   mute    answers nothing from that turn on
///   slow    thinks for 100 ms on that turn
///   drag    thinks for 50 ms on each turn up to that one
///   crash   exits with code 5 on that turn, but only if the file ../.crash exists
///   twice   answers each tick again, that many milliseconds later
///   throw   reports an exception on that turn of each round
///   leak    sends the variable MY_TOKEN as its output, from that turn on
///   quit    exits with code 5 on that turn
int play_as_puppet(std::map<std::string, int> quirks);

}  // namespace epicycle
