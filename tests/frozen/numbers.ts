import { damageInWords } from '../../src/lib/engine/sheet/attacks';
import { sectionsOf, shownPools, spellPriceOf } from '../../src/lib/engine/sheet/layout';
import { Sheet } from '../../src/lib/engine/sheet/sheet';

/** What a player reads off the sheet, by id. */
export function numbersOf(rulebook, character) {
  const sheet = new Sheet(rulebook, character);
  return Object.fromEntries([
    ['name', character.name],
    ['xp', character.xp],
    ...shownPools(sheet).map(({ id, value, max }) => [id, [value, max ?? null]]),
    ...sectionsOf(sheet).flatMap(({ stats }) => stats.map(({ id, shown }) => [id, shown])),
    ...sheet.attacks.map((attack) => [
      `attack.${attack.id}`,
      [sheet.stat(`attack.${attack.id}`)?.shown ?? null, damageInWords(attack, sheet)]
    ])
  ]);
}

/** Every number that the sheet has, shown or not. `ids` names more to look up. */
export function everyNumberOf(rulebook, character, ids = []) {
  const sheet = new Sheet(rulebook, character);
  return Object.fromEntries([
    ['title', sheet.title],
    ...[...ids, ...[...sheet.stats, ...sheet.pools].map(({ id }) => id)].map((id) => [id, sheet.find(id)]),
    ...sheet.attacks.map((attack) => [`dice ${attack.id}`, damageInWords(attack, sheet)]),
    ['spells', sheet.spells.filter((spell) => spellPriceOf(spell, sheet)?.ready ?? true).length]
  ]);
}
