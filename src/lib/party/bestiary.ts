import type { Rulebook } from '../engine/rulebook';
import { byName } from '../engine/words';
import type { Bestiary } from '../monsters/bestiary';
import type { Monster } from '../monsters/monster';
import { monsterOfPart } from '../monsters/stat-line/read';
import { loadGameBestiary } from '../rules/bestiaries';
import { loadRulebook } from '../rules/load';
import { plainBx } from '../rules/open-games';
import { builtInRulebook } from '../rules/sources';
import { ownMonsters, type OwnMonster } from '../store/kinds/monster';
import { wayOfWritingAc } from './fight-rules';

export interface Entry {
  /** Fitted to the rulebook. */
  monster: Monster;
  from: 'own' | 'rulebook' | 'game';
  /** One of the GM's own, as it is stored. */
  own?: OwnMonster;
}

/** Every monster that a party's GM can call on. */
export interface PartyBestiary extends Bestiary {
  rulebook: Rulebook;
  entries: Entry[];
}

/** A party has no rulebook before its first scan, and B/X stands in. */
export async function rulebookOrPlain(rulebook: Rulebook | undefined): Promise<Rulebook> {
  if (rulebook) return rulebook;
  const plain = builtInRulebook(plainBx.id);
  if (!plain) throw new Error('This version of Tankard has no B/X.');
  return loadRulebook(plain);
}

/** The GM's own come first in `monsters`, so that one of theirs stands in for the book's of the same name. */
export async function loadBestiary(played: Rulebook | undefined): Promise<PartyBestiary> {
  const rulebook = await rulebookOrPlain(played);
  const [game, own] = await Promise.all([loadGameBestiary(rulebook), ownMonsters.all()]);
  const written = wayOfWritingAc(rulebook);
  const carried = rulebook.inForce
    .flatMap((rule) => rule.monsters ?? [])
    .map((part) => monsterOfPart(part, written));
  const entries: Entry[] = [
    ...own.sort(byName).map((monster): Entry => ({ monster: game.fill(monster), from: 'own', own: monster })),
    ...carried.sort(byName).map((monster): Entry => ({ monster: game.fill(monster), from: 'rulebook' })),
    ...game.monsters.map((monster): Entry => ({ monster, from: 'game' }))
  ];
  return { ...game, rulebook, written, entries, monsters: entries.map(({ monster }) => monster) };
}
