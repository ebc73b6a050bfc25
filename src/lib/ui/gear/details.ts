import { priceInWords } from '$lib/engine/money';
import { effectsOn } from '$lib/engine/play/piles';
import { slotsOf, weightOf, type Gear } from '$lib/engine/sheet/gear';
import type { Sheet } from '$lib/engine/sheet/sheet';
import { timeInWords } from '$lib/engine/time';
import { lineOf, weightInWords } from './describe';
import { fillInWords, purseInWords } from './keeping';

/* The line under an item's name. */

/** "lit · 4 turns" */
export function flameOf({ id }: Gear, { character, rulebook }: Sheet): string | undefined {
  const { left } = effectsOn(character, id).findLast(({ condition }) => condition === 'torchlight') ?? {};
  return left === undefined ? undefined : `lit · ${timeInWords(left, rulebook.game.round)}`;
}

function factsOf(item: Gear, sheet: Sheet): (string | false | undefined)[] {
  const { rulebook } = sheet;
  return [
    ...lineOf(item, sheet),
    flameOf(item, sheet),
    item.worth ? `worth ${priceInWords(item.worth, rulebook)}${item.count > 1 ? ' each' : ''}` : undefined,
    item.coins && `with ${purseInWords(item.coins, rulebook)}`
  ];
}

export function rowDetail(item: Gear, sheet: Sheet): string {
  const { rulebook } = sheet;
  const slots = sheet.defines('slots') ? slotsOf(item, rulebook) : undefined;
  const room =
    slots === undefined ? weightInWords(weightOf([item]), rulebook.game) : slots > 1 && `${slots} slots`;
  const fill = fillInWords(item, sheet);
  return [...factsOf(item, sheet), room, fill && `holds ${fill}`].filter(Boolean).join(' · ');
}

const WHERE: Partial<Record<Gear['place'], string>> = { hand: 'in hand', worn: 'worn', slung: 'slung' };

export function whereOf(item: Gear, { gear }: Sheet): string | undefined {
  const around = gear.find(({ id, placeKind }) => id === item.inside && !placeKind);
  return around ? `in ${around.name}` : WHERE[item.place];
}

/** A tile has no heading above it to say where the thing is. */
export function tileDetail(item: Gear, sheet: Sheet): string {
  const slots = slotsOf(item, sheet.rulebook);
  const size = slots === 2 && item.count === 1 ? 'bulky, two slots' : slots > 1 && `${slots} slots`;
  return [...factsOf(item, sheet), size, whereOf(item, sheet)].filter(Boolean).join(' · ');
}
