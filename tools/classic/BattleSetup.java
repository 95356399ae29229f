package epicycle.classic;

/** What stays the same through a battle. */
record BattleSetup(Message.Setup setup, int myId, String myName) {
  /** Opponents are only numbers, but robots cut names at their dots and spaces. */
  String nameOf(int botId) {
    return botId == myId ? myName : "opponent.Bot" + botId + " 1.0";
  }
}
