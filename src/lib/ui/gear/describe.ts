import type { Item } from '$lib/engine/character';
import type { ItemType } from '$lib/engine/wares';
import type { Game } from '$lib/engine/rule';
import { NO_DAMAGE, weaponDice } from '$lib/engine/sheet/attacks';
import { slotsOf, tagged, type Gear } from '$lib/engine/sheet/gear';
import { cautionsAbout } from '$lib/engine/sheet/layout';
import { armourValue, bonusOf } from '$lib/engine/sheet/magic-gear';
import { slotsFilled } from '$lib/engine/sheet/room';
import { Sheet } from '$lib/engine/sheet/sheet';
import { usesInWords } from '$lib/engine/sheet/uses';
import { weaponDiceInWords } from '$lib/engine/sheet/weapons';
import { counted, figure, inUnits, rangeInWords, signed } from '$lib/engine/words';

export const REFILLS = { night: 'A night’s rest', fight: 'Each fight', 'game-night': 'Each game night' };

/** "weighs 60 coins", which bare would read as a price. */
export function weightInWords(weight: number | undefined, { weightUnit }: Game): string {
  return weight && weightUnit ? `weighs ${inUnits(weight, weightUnit)}` : '';
}

/** "2 slots", in a game of slots. */
export function slotsInWords(item: Pick<Item, 'slots' | 'count' | 'ware'>, sheet: Sheet): string {
  if (!sheet.defines('slots')) return '';
  const slots = slotsOf(item, sheet.rulebook);
  return slots === 0 ? 'no slot' : counted(slots, 'slot');
}

/** "9 of 10 slots", in a game of slots. */
export function filledInWords(sheet: Sheet): string {
  const slots = sheet.stat('slots');
  return slots ? `${figure(slotsFilled(sheet))} of ${slots.shown} slots` : '';
}

/** What a shield adds once it is raised, with whatever a rule gives for having one. */
function shieldValue(shield: Gear, sheet: Sheet): number {
  const stored = sheet.character.items.find(({ id }) => id === shield.id) ?? shield;
  const acWith = (...items: Item[]): number | undefined => sheet.with({ items, overrides: {} }).find('ac');
  const [bare, raised] = [acWith(), acWith({ ...stored, count: 1, place: 'hand', inside: undefined })];
  return bare === undefined || raised === undefined ? armourValue(shield) : raised - bare;
}

function armourInWords(item: Gear, sheet: Sheet): string | undefined {
  if (item.armour?.kind === 'shield') return `shield ${signed(shieldValue(item, sheet))}`;
  if (!item.armour) return undefined;
  const ac = sheet.stat('ac');
  if (ac?.downFrom === undefined || item.armour.kind === 'extra')
    return `armour ${signed(armourValue(item))}`;
  // Where AC counts down, a suit is known by the AC that it gives.
  const unarmoured = ac.reasons.find(({ op }) => op === 'base')?.value ?? 0;
  return `AC ${figure(ac.downFrom - unarmoured - armourValue(item))}`;
}

/** "d8 slashing · two hands", "armour +2", "AC 7": as it is for this character, whom a rule or their size may suit it to. */
export function traitsInWords(item: Gear, sheet: Sheet): string[] {
  const { weapon, armour, name } = item;
  const dice = diceOfItem(item.id, sheet) ?? weapon?.damage ?? '';
  const bonus = armour ? 0 : bonusOf(item);
  // A torch is a weapon only while it is held.
  const arm = item.light && !item.inUse ? undefined : weapon;
  const words = [
    arm && (dice === NO_DAMAGE ? 'no damage' : `${weaponDiceInWords(dice)} ${arm.types.join(' or ')}`.trim()),
    arm?.twoHanded && 'two hands',
    arm?.range && rangeInWords(arm.range),
    armourInWords(item, sheet),
    bonus !== 0 && !name.includes(signed(bonus)) && `magic ${signed(bonus)}`,
    ...(sheet.rulebook.game.itemTags ?? []).map(({ id, name }) => tagged(item, id) && name.toLowerCase())
  ];
  return words.filter((word) => typeof word === 'string');
}

/** All that a row says of an item, but for its weight and place: "d4 bludgeoning", "●●○ charges", "not identified". */
export function lineOf(item: Gear, sheet: Sheet): string[] {
  return [...cautionsAbout(item, sheet), ...traitsInWords(item, sheet), ...usesInWords(item, sheet.rulebook)];
}

export function countedName({ name, count }: Gear): string {
  return count === 1 ? name : `${name} ×${figure(count)}`;
}

function diceOfItem(id: number, sheet: Sheet): string | undefined {
  const attack = sheet.attacks.find(({ item }) => item?.id === id);
  return attack && weaponDice(attack, sheet);
}

/** A ware as it would be in this character's hands: a house rule or their size may change its dice. */
export function armInWords(ware: ItemType, sheet: Sheet): Record<'cautions' | 'traits', string[]> {
  const { rulebook, character } = sheet;
  const item: Item = { id: 0, name: ware.name, ware: ware.id, count: 1, place: 'hand' };
  const holding = new Sheet(rulebook, { ...character, items: [item] });
  return {
    cautions: holding.gear.flatMap((held) => cautionsAbout(held, sheet)),
    traits: holding.gear.flatMap((held) => traitsInWords(held, holding))
  };
}
