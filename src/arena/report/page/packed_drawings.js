// @ts-check
// Unpacks the drawings that bots made on a series of turns. The C++ code that packs them describes the format.

/**
 * @typedef {object} Tag
 * @property {number} pattern
 * @property {number[]} numbers In thousandths.
 * @property {number[]} steps
 */

/**
 * Gives the whole numbers that begin at `place`, one for each call.
 * @type {(bytes: Uint8Array, place: number) => () => number}
 */
const integersFrom = (bytes, place) => () => {
  let value = 0;
  for (let worth = 1; ; worth *= 128) {
    const byte = bytes[place++];
    value += (byte & 127) * worth;
    if (!(byte & 128)) return value % 2 ? -(value + 1) / 2 : value / 2;
  }
};

/** The bots' recorded drawings for a series of turns. Each is unpacked when it is first asked for. */
class Album {
  /** @param {Uint8Array} bytes */
  constructor(bytes) {
    const headBytes = bytes.indexOf(10) + 1;
    /** @type {{drawings: [number, number, number][], patterns: (string | number)[][], guideBytes: number}} */
    const head = JSON.parse(new TextDecoder().decode(bytes.subarray(0, headBytes)));
    /** In each pattern, texts alternate with the units of the numbers between them. */
    this.patterns = head.patterns;
    this.nextControl = integersFrom(bytes, headBytes);
    this.nextResidual = integersFrom(bytes, headBytes + head.guideBytes);
    /** @type {Tag[]} */
    this.tags = [{pattern: 0, numbers: [], steps: []}];
    this.distance = 1;
    let end = 1;
    this.drawings = head.drawings.map(([turn, bot, length]) => ({turn, bot, first: end, end: end += length}));
  }

  /**
   * Returns each bot's id with the SVG that it drew on that turn.
   * @param {number} turn
   * @returns {[number, string][]}
   */
  drawingsOf(turn) {
    return this.drawings.filter(drawing => drawing.turn === turn).map(({bot, first, end}) => {
      while (this.tags.length < end) this.tags.push(this.readTag());
      const texts = this.tags.slice(first, end).map(({pattern, numbers}) =>
        this.patterns[pattern].map((piece, i) => i % 2 ? numbers[i >> 1] / 1000 : piece).join(""));
      return [bot, texts.join("")];
    });
  }

  /** @returns {Tag} */
  readTag() {
    const {tags} = this;
    const flags = this.nextControl();
    const [moves, joins] = [flags & 1, flags & 2];
    if (flags & 4) this.distance = this.nextControl();
    const reference = tags[tags.length - this.distance];
    const pattern = flags & 8 ? this.nextControl() : reference.pattern;
    const pieces = this.patterns[pattern];

    /** @type {Tag} */
    const next = {pattern, numbers: [], steps: []};
    for (let i = 0; i < pieces.length >> 1; i++) {
      const hasReference = i < reference.numbers.length;
      const unit = Number(pieces[2 * i + 1]);
      const expected = hasReference ? reference.numbers[i] + (moves ? reference.steps[i] : 0) : next.numbers[i - 2] ?? 0;
      const number = joins && i < 2
        ? tags[tags.length - 1].numbers[i + 2]
        : (Math.floor(expected / unit + 0.5) + this.nextResidual()) * unit;
      const step = hasReference ? number - reference.numbers[i] : 0;
      next.numbers.push(number);
      next.steps.push(hasReference && moves ? (step + reference.steps[i]) / 2 : step);
    }
    return next;
  }
}
