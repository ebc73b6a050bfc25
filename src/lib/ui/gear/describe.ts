import type { Traits, Ware } from '$lib/engine/content';
import type { Game } from '$lib/engine/rule';
import { weaponDice } from '$lib/engine/sheet/attacks';
import { weightOf, type Gear } from '$lib/engine/sheet/gear';
import { Sheet } from '$lib/engine/sheet/sheet';
import { counted, figure, signed } from '$lib/engine/words';

export function weightInWords(weight: number | undefined, { weightUnit }: Game): string {
  return weight && weightUnit ? counted(weight, weightUnit.replace(/s$/, ''), weightUnit) : '';
}

/** "1d8 slashing · two hands", "armour +2" */
export function traitsInWords(
  { weapon, armour, tags = [] }: Traits,
  game: Game,
  dice = weapon?.damage
): string[] {
  const words = [
    weapon && `${dice} ${weapon.types.join(' or ')}`.trim(),
    weapon?.twoHanded && 'two hands',
    weapon?.range && `${weapon.range.join('/')} ft`,
    armour && `${armour.kind === 'shield' ? 'shield' : 'armour'} ${signed(armour.bonus)}`,
    ...(game.itemTags ?? []).map(({ id, name }) => tags.includes(id) && name.toLowerCase())
  ];
  return words.filter((word) => typeof word === 'string');
}

export function contentsOf(container: Gear, gear: readonly Gear[]): Gear[] {
  return gear.filter(({ inside }) => inside === container.id);
}

function weightWithin(container: Gear, gear: readonly Gear[]): number {
  const contents = contentsOf(container, gear);
  return contents.reduce((total, item) => total + weightWithin(item, gear), weightOf(contents));
}

/** "holds 120 of 400 cn", for a container with a limit. */
export function fillInWords(container: Gear, gear: readonly Gear[], game: Game): string {
  if (!container.capacity || !game.weightUnit) return '';
  const held = weightWithin(container, gear);
  const words = `holds ${figure(held)} of ${weightInWords(container.capacity, game)}`;
  return held > container.capacity ? `${words}, overfull` : words;
}

export function countedName({ name, count }: Gear): string {
  return count === 1 ? name : `${name} ×${figure(count)}`;
}

export function diceOfItem(id: number, sheet: Sheet): string | undefined {
  const attack = sheet.attacks.find(({ item }) => item?.id === id);
  return attack && weaponDice(attack, sheet);
}

/** The dice that this character would roll with a weapon, which a house rule or their size may change. */
export function diceOfWare({ id, name, weapon }: Ware, { rulebook, character }: Sheet): string | undefined {
  if (!weapon) return undefined;
  const holding = new Sheet(rulebook, {
    ...character,
    items: [{ id: 0, name, ware: id, count: 1, place: 'hand' }]
  });
  return diceOfItem(0, holding);
}
