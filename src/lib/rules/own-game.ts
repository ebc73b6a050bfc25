import { ruleIdOf, type Pack } from '../packs/pack';
import { blankGame } from './games';
import { nextRevision, STAMP_LENGTH } from './lineage';
import type { RulebookData } from './rulebook-data';

/** The pack that is the rulebook's game, where the group wrote that. */
export function ownGameOf({ packs }: Pick<RulebookData, 'packs'>): Pack | undefined {
  return packs?.find((pack) => pack.game);
}

/** The first revision of a new game. Its pack takes the rulebook's id, so no two blank games are mistaken for one. */
export async function blankRulebook(name: string, newId: (length?: number) => string): Promise<RulebookData> {
  const id = newId();
  const pack = { ...(await blankGame()), id, name };
  const first = nextRevision(id, [], newId(STAMP_LENGTH));
  return { ...first, name, game: ruleIdOf(pack), rules: [], settings: {}, packs: [pack] };
}
