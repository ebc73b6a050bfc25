import { idFor } from '../packs/text/read';
import { nextRevision, revisionsOf, STAMP_LENGTH } from './lineage';
import type { RulebookData } from './rulebook-data';
import { rulebookText } from './rulebook-text';
import { builtInRulebook, builtInRulebooks } from './sources';

/* Which rulebook an imported text is a revision of. */

/** A stored revision that came from a text with this id. Of several copies, one of the same name comes first. */
function earlierOf(
  { id, name, game, packs = [] }: RulebookData,
  stored: readonly RulebookData[]
): RulebookData | undefined {
  // A first pack that only names the rulebook is not stored, and leaves the name to go by.
  const isStored = packs[0]?.id === id;
  const alike = stored.filter(
    (each) =>
      each.game === game &&
      (idFor(each.name) === id ||
        (isStored ? each.packs?.some((pack) => pack.id === id) : each.name === name))
  );
  return alike.findLast((each) => each.name === name) ?? alike.at(-1);
}

async function readsTheSame(one: RulebookData, other: RulebookData): Promise<boolean> {
  return (await rulebookText(one)) === (await rulebookText(other));
}

/**
 * Gives what a text was read into its id and revision: the next of the rulebook that it came from, or that its
 * house rules went `into`. If nothing has changed, that rulebook itself is given.
 */
export async function importedRevision(
  read: RulebookData,
  stored: readonly RulebookData[],
  newId: (length?: number) => string,
  into?: RulebookData
): Promise<RulebookData> {
  const namesake = builtInRulebooks.find(({ name }) => name === read.name);
  if (namesake && (await readsTheSame(namesake, read))) return namesake;

  const data = { ...read, name: namesake ? `Our ${read.name}` : read.name };
  const earlier = into ?? earlierOf(data, stored);
  const family = earlier && !builtInRulebook(earlier.id) ? earlier.id : newId();
  const next = { ...data, ...nextRevision(family, stored, newId(STAMP_LENGTH)) };
  const [newest] = revisionsOf(family, stored);
  return newest && (await readsTheSame(newest, next)) ? newest : next;
}
