// @ts-check
// The moment on show, kept in the address so that it can be reloaded or sent.

/** @returns {Moment} Without whatever is not a whole number. */
function readAddress() {
  const entries = [...new URLSearchParams(location.hash.slice(1))];
  return Object.fromEntries(entries.filter(([, text]) => /^-?\d+$/.test(text)).map(([key, text]) => [key, Number(text)]));
}

/**
 * The place in the overview of a moment's round; the first if it has none.
 * @param {Moment} moment
 */
const roundIndexOf = ({round}) =>
  Math.max(/** @type {RoundEntry[]} */ (overview.rounds).findIndex(entry => entry.number === round), 0);

/**
 * Says what a moment asks for that the battle does not have.
 * @type {(moment: Moment, round: Round) => void}
 */
function showAddressFaults(moment, {number, first, last, shots}) {
  const {round = number, turn = first, follow, shot} = moment;
  const lacks = [
    round !== number && `round ${round}`,
    round === number && (turn < first || turn > last) && `turn ${turn} in round ${number}`,
    follow !== undefined && !bots.has(follow) && `bot ${follow}`,
    round === number && shot !== undefined && !shots.has(shot) && `shot ${shot} in round ${number}`,
  ].filter(Boolean);
  pageElement("address-fault").hidden = lacks.length === 0;
  pageElement("address-fault").textContent = lacks.length > 0 ? `This battle has no ${lacks.join(" and no ")}.` : "";
}

class Address {
  /** Browsers refuse a page that changes its address more than about three times a second for long. */
  static refillMs = 350;
  /** This many changes in a row are written at once. */
  static burst = 20;

  #writesLeft = Address.burst;
  /** What is yet to be written. */
  #pending = "";
  #shown = "";

  /** @param {Moment} moment */
  show(moment) {
    const members = Object.entries(moment).filter(([, value]) => value !== undefined);
    const hash = `#${members.map(([key, value]) => `${key}=${value}`).join("&")}`;
    if (hash === this.#shown) return;
    this.#shown = this.#pending = hash;
    this.#write();
  }

  /** Drops the pending write, which would undo an address that the user has typed. */
  forget() {
    this.#shown = this.#pending = "";
  }

  #write() {
    if (!this.#pending || this.#writesLeft === 0) return;
    history.replaceState(null, "", this.#pending);
    this.#pending = "";
    if (this.#writesLeft-- === Address.burst) this.#refill();
  }

  #refill() {
    setTimeout(() => {
      if (++this.#writesLeft < Address.burst) this.#refill();
      this.#write();
    }, Address.refillMs);
  }
}
