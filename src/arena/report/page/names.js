// @ts-check
// Keeps long names apart where there is room for only part of them.

/** This many letters of a name's start, and of its tail, always show. */
const shownLetters = 4;

/**
 * Returns the end of `name`, from the word in which it first differs from all the others; empty if its start differs.
 * @param {string} name
 * @param {string[]} others
 */
function tailOf(name, others) {
  let shared = 0;
  while (shared < name.length && (others = others.filter(other => other[shared] === name[shared])).length > 0) shared++;
  if (shared < shownLetters || shared === name.length) return "";
  // A letter can take two places.
  if (/[\udc00-\udfff]/.test(name[shared])) shared--;
  const beginsWord = (/** @type {number} */ at) => /^(?:[ _.(-].|\p{Ll}\p{Lu}|\p{L}\p{N})$/u.test(name[at - 1] + name[at]);
  const word = [0, 1, 2].map(back => shared - back).find(beginsWord) ?? shared;
  return name.slice(name[word - 1] === "(" ? word - 1 : word);
}

/**
 * Gives each bot or side its tail. Sides must get theirs first, since a member that is named after
 * its team has the team's tail in its own. Teammates whose tails would look the same get their seats.
 * @param {Bot[]} all
 */
function addTails(all) {
  const names = all.map(each => each.name);
  const tails = names.map((name, place) => tailOf(name, names.filter((_, other) => other !== place)));
  const looks = all.map(({name, color}, place) =>
    [color, name.slice(0, shownLetters), tails[place].slice(0, shownLetters)].join());
  all.forEach((each, place) => {
    const {side, seat = 0} = each;
    const number = ` #${seat + 1}`;
    each.tail = tails[place];
    if (side && each.name === side.name + number) {
      each.tail = (side.tail ?? "") + number;
    } else if (side?.isTeam && looks.indexOf(looks[place]) !== looks.lastIndexOf(looks[place])) {
      each.tail = number;
      each.name += number;
    }
  });
}

/** @param {Named} named */
const headOf = ({name, tail = ""}) => name.slice(0, name.length - tail.length);

/**
 * @param {Named} named
 * @param {number} room In letters.
 */
function shortName(named, room) {
  /** @type {(text: string, most: number) => string} */
  const cut = (text, most) => {
    const letters = [...text.slice(0, 4 * room)];
    return letters.length > most ? `${letters.slice(0, most - 1).join("")}…` : text;
  };
  if (cut(named.name, room) === named.name) return named.name;
  const tail = cut(named.tail ?? "", room / 2);
  return cut(headOf(named), room - [...tail].length) + tail;
}
