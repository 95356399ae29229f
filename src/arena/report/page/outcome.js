// @ts-check
// Who won a round.

/**
 * @param {RoundEntry} round
 * @returns {{text: string, side?: Side, isCutShort?: boolean}} There is a side if one won.
 */
function outcomeOf(round) {
  const {number, survivors} = round;
  const [side, ...others] = new Set(survivors.map(id => /** @type {Bot} */ (botOf(id)).side));
  if (side && others.length === 0) return {text: `${side.name} wins round ${number}`, side};
  if (!side) return {text: `Round ${number} is a draw: nobody is left`};
  const isFinished = number <= overview.scoredRounds || number !== overview.rounds.at(-1).number;
  if (isFinished) return {text: `Round ${number} is a draw`};
  return {text: `The recording stops before the end of round ${number}`, isCutShort: true};
}

/** @type {(round: Round, turn: number) => void} */
function showOutcome(round, turn) {
  const {text, side} = turn === round.last ? outcomeOf(round) : {text: ""};
  const banner = pageElement("outcome");
  if (banner.textContent === text) return;
  banner.textContent = text;
  banner.style.setProperty("--color", side?.color ?? markColors.reach);
}
