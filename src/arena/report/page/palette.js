// @ts-check
// Colours. Red, yellow, green and white explain things, and so are never a bot's.

const markColors = {
  real: "#ffffff",
  wouldHit: "#5ce68a",
  predicted: "#ffe14d",
  miss: "#ff4d5e",
  reach: "#98a2b3",
};

const botColors = [
  "#4db8ff", "#ff8c42", "#ff7ad9", "#6674ff", "#2fd9e0", "#d9ae8b", "#b48cff", "#cc3fe8", "#b5702a", "#2a9d9f",
  "#c2558a", "#3d7fc4",
];

/**
 * How unlike two colours look, from 0 to about 765.
 * @param {string} one
 * @param {string} other Both are hex.
 */
function colorDistance(one, other) {
  /** @param {string} color */
  const channels = color => {
    const digits = color.length < 7 ? color.replace(/\w/g, "$&$&") : color;
    return [1, 3, 5].map(start => parseInt(digits.slice(start, start + 2), 16));
  };
  const [a, b] = [channels(one), channels(other)];
  return Math.sqrt([2, 4, 3].reduce((sum, weight, i) => sum + weight * (a[i] - b[i]) ** 2, 0));
}

/**
 * The colours for the sides, in order. Those that look like a layer of the drawings are left out.
 * @param {Layer[]} layers
 */
function paletteBeside(layers) {
  const alike = 100;
  return botColors.filter(color => layers.every(layer => colorDistance(color, layer.color) > alike));
}

/**
 * Returns a hue between cyan and pink, for a side that the palette has no colour left for.
 * @param {number} place
 */
const spareColor = place => `hsl(${180 + place * 57.3 % 150} 70% ${60 + place % 3 * 8}%)`;
