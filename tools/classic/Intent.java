package epicycle.classic;

/** The answer to a tick. The server resets what is left out, so every order is always sent. */
final class Intent {
  final String type = "BotIntent";
  /** The scans that classic Robocode would not have made are dropped on arrival. */
  final boolean rescan = true;
  double targetSpeed;
  double turnRate;
  double gunTurnRate;
  double radarTurnRate;
  double firepower;
  boolean adjustGunForBodyTurn;
  boolean adjustRadarForGunTurn;
  boolean adjustRadarForBodyTurn;
  boolean fireAssist;
  String bodyColor;
  String turretColor;
  String radarColor;
  String bulletColor;
  String scanColor;
  String stdOut;
}
