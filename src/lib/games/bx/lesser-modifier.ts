const LESSER_MODIFIERS = [-2, -1, -1, 0, 1, 1, 2];

/** Reactions and initiative feel a score less than other rolls do. */
export function lesserModifier(modifier: number): number {
  return LESSER_MODIFIERS[modifier + 3] ?? 0;
}
