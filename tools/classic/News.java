package epicycle.classic;

import java.util.ArrayList;
import java.util.List;
import net.sf.robocode.peer.BulletStatus;
import robocode.Event;

/** What a robot is yet to be told. */
record News(List<Event> events, List<BulletStatus> bullets) {
  News() {
    this(new ArrayList<>(), new ArrayList<>());
  }

  void add(News later) {
    events.addAll(later.events);
    bullets.addAll(later.bullets);
  }
}
