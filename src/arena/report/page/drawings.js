// The bots' own drawings. They are untrusted SVG, so they are only ever loaded as images, in which
// a browser runs no script and fetches nothing.

// As in the official GUI: y points up and text is mirrored back, unless this comment is there.
const screenCoordinates = /<!-{2} auto-transform: off -{2}>/;
const mirrorText = "text {transform-box: fill-box; transform-origin: 50% 50%; transform: scaleY(-1);}";

/** An image the size of the field; null if the SVG is broken, which the GUI also passes over. */
async function pictureOf(source) {
  // A parsed document is inert, and no node of it ever joins the page.
  const drawing = parseDrawing(source);
  if (!drawing) return null;
  const element = (name, attributes, ...children) =>
    fill(drawing.ownerDocument.createElementNS(svgNamespace, name), attributes, children);

  const {width, height} = overview;
  const content = screenCoordinates.test(source)
    ? drawing
    : element("g", {transform: `matrix(1 0 0 -1 0 ${height})`}, element("style", {}, mirrorText), drawing);
  const frame = element("svg", {width, height, viewBox: `0 0 ${width} ${height}`}, content);

  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(frame))}`;
  return image.decode().then(() => image, () => null);
}

/** Keeps the pictures of one turn. Loading takes a moment, and turns that pass meanwhile are skipped. */
class Drawings {
  constructor(onLoaded) {
    this.onLoaded = onLoaded;
    this.shown = {pictures: []};
  }

  /** The newest pictures of this round that are at hand: the followed bot's, or everyone's. */
  picturesFor(round, turn, followed) {
    if (!this.isLoading && (this.shown.round !== round || this.shown.turn !== turn)) this.load(round, turn);
    if (this.shown.round !== round) return [];
    return this.shown.pictures
      .filter(({id, image}) => image && (!followed || id === followed.id))
      .map(({image}) => image);
  }

  async load(round, turn) {
    this.isLoading = true;
    const album = await this.albumOf(round, turn);
    const pictures = await Promise.all((album?.drawingsOf(turn) ?? [])
      .map(async ([id, source]) => ({id, image: await pictureOf(source)})));
    this.shown = {round, turn, pictures};
    this.isLoading = false;
    this.onLoaded();
  }

  async albumOf(round, turn) {
    const index = lastAtMost(round.albums, turn);
    if (index < 0) return null;
    const id = `drawings-${round.number}-${round.albums[index]}`;
    if (this.album?.id !== id) this.album = {id, entries: new Album(new Uint8Array(await (await unpack(id)).arrayBuffer()))};
    return this.album.entries;
  }
}

