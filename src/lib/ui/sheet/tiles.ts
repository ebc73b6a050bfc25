/* In rem. */
const LETTER = 0.39;
const NARROWEST = 2.75;
const WIDEST = 5.75;
const GAP = 0.25;
const PHONE_ROW = 21.25;

/** The least width of a section's tiles: narrow enough for as few rows as their captions allow, and even rows. */
export function tileWidth(captions: readonly string[]): number {
  const needed = Math.min(WIDEST, Math.max(NARROWEST, ...captions.map(({ length }) => length * LETTER)));
  const rows = Math.ceil(captions.length / Math.floor(PHONE_ROW / (needed + GAP)));
  const columns = Math.ceil(captions.length / rows);
  return Math.max(needed, PHONE_ROW / (columns + 0.5) - GAP);
}
