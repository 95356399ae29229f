// @ts-check
// The list of a round's shots, and what belongs in the list of hits.

/**
 * The hits and deaths in which a bot had a part, or all, in order.
 * @type {(round: Round, bot: Bot | null) => (Hit | Death)[]}
 */
const incidentsOf = ({hits, deaths}, bot) => [...hits, ...deaths]
  .filter(each => !bot || each.victim === bot || ("shooter" in each ? each.shooter : each.other) === bot)
  .sort((a, b) => a.turn - b.turn);

/**
 * The shots by a bot or at it, or all.
 * @type {(round: Round, bot: Bot | null) => Shot[]}
 */
const shotsOf = ({shots}, bot) => [...shots.values()]
  .filter(shot => !bot || shot.shooter === bot || shot.analysis?.target === bot ||
    (shot.fate === "hitBot" && shot.met.includes(bot)));

/**
 * The item after `chosen` if that is in the list, and else the first after `turn`.
 * @template {{turn: number}} T
 * @param {T[]} items
 * @param {T | null | undefined} chosen
 * @param {number} turn
 * @param {number} steps 1, or -1 for the item before.
 * @returns {T | undefined}
 */
function neighbour(items, chosen, turn, steps) {
  if (chosen && items.includes(chosen)) return items[items.indexOf(chosen) + steps];
  return steps > 0 ? items.find(each => each.turn > turn) : items.findLast(each => each.turn < turn);
}

/** @type {(round: Round, shots: Shot[], followed: Bot | null, actions: Actions) => void} */
function showShots(round, shots, followed, {pick}) {
  const whose = followed ? ` by or at ${followed.name}` : "";
  pageElement("shot-count").textContent = `${whole(shots.length)}${whose} in round ${round.number}`;
  setChildren(pageElement("shots"), shots.map(shot => html("button", {tabindex: -1, click: () => pick(shot)},
    html("span", {class: "faint"}, shot.turn), tag(shot.shooter),
    shot.analysis ? tag(shot.analysis.target) : html("span", {class: "name faint"}, shot.parries ? "a bullet" : ""),
    html("span", {class: succeeds(shot) ? "good" : "faint"}, briefVerdict(shot)))));
  pageElement("shots").scrollTop = 0;
}
