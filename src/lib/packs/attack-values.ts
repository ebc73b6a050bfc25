import { oddsOf } from '../dice/odds';
import { weaponDice, type Attack, type Blow, type Sheet } from '../engine';
import type { Values } from './formulas';
import { isArm, readGear, sidesOf } from './names';

/** `weapon` and `offhand`, for one way of using one weapon: its dice are those that the sheet shows. */
export function attackValues(attack: Attack, sheet: Sheet): Values {
  const { item } = attack;
  return (name) => {
    if (name === 'weapon.die') return sidesOf(weaponDice(attack, sheet), sheet);
    if (name === 'weapon.max') return mostOf(attack, sheet);
    if (name === 'weapon.ranged') return Number(attack.ranged);
    const [, role, field = ''] = /^(weapon|offhand)\.(.+)/.exec(name) ?? [];
    if (!role) return undefined;
    const other = item?.inUse ? sheet.gear.find((each) => each.id !== item.id && isArm(each)) : undefined;
    return readGear(role === 'weapon' ? item : other, field, sheet);
  };
}

function mostOf(attack: Attack, sheet: Sheet): number {
  return oddsOf(weaponDice(attack, sheet), (id) => sheet.value(id))?.totals.at(-1) ?? 0;
}

/** What steps know of a blow that has landed. */
export function blowValues({ amount, attack, test, times }: Blow, sheet: Sheet): Record<string, number> {
  const bonus = sheet.stat(`damage.${attack.id}`, test?.tags)?.value ?? 0;
  return { amount, most: Math.max(1, mostOf(attack, sheet) + bonus) * times };
}
