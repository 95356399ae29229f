package epicycle.classic;

import java.util.ArrayList;
import java.util.List;
import net.sf.robocode.peer.BulletStatus;
import robocode.Event;

/** What a robot is yet to be told. */
record PendingEvents(List<Event> events, List<BulletStatus> bullets) {
  PendingEvents() {
    this(new ArrayList<>(), new ArrayList<>());
  }

  void add(PendingEvents later) {
    events.addAll(later.events);
    bullets.addAll(later.bullets);
  }
}
