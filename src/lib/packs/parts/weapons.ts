import { describeFormula, parseFormula } from '../../dice/formula';
import { NO_DAMAGE, tagged, weaponDice, type Attack, type Sheet, type SheetModifier } from '../../engine';
import { attackValues } from '../attack-values';
import { dice, formula } from '../fields';
import { figureOf, holds, isBlank } from '../formulas';
import { partKind } from './kind';

/** Bare hands, torches and flasks are no weapons here. */
function isWeapon({ item, dice }: Attack): boolean {
  return item !== undefined && dice !== NO_DAMAGE && !tagged(item, 'improvised') && !tagged(item, 'splash');
}

export const weapons = partKind({
  about:
    'Changes every weapon, or each for which `if` holds. Its formulas call that one `weapon`, with the dice that earlier rules have left it.',
  fields: {
    if: formula('Which weapons, or whose'),
    damage: dice('The dice in place of its own'),
    hitBonus: formula('What it adds to the roll to hit'),
    damageBonus: formula('What it adds to damage')
  },
  sentence: [
    'For each weapon',
    ', if {if}',
    '. It deals {damage}',
    '. Add {hitBonus} to hit',
    '. Add {damageBonus} to damage'
  ],
  example: 'weapons great: { name: Great weapons, if: weapon.hands = 2, damage: 1d(weapon.die + 2) }',
  compile({ name, if: test, damage = '', hitBonus, damageBonus }) {
    function diceOf(attack: Attack, sheet: Sheet): string {
      const values = attackValues(attack, sheet);
      if (!holds(test, sheet, values)) return weaponDice(attack, sheet);
      return describeFormula(parseFormula(damage), (id) => values(id) ?? sheet.value(id));
    }

    function bonusTo(number: string, attack: Attack, bonus: string | undefined): SheetModifier[] {
      function value(sheet: Sheet): number | undefined {
        const values = attackValues(attack, sheet);
        return holds(test, sheet, values) ? figureOf(bonus, sheet, values) : undefined;
      }
      return isBlank(bonus) ? [] : [{ to: `${number}.${attack.id}`, source: name, value }];
    }

    return {
      attacks: (all) =>
        all.map((attack) =>
          isWeapon(attack) && !isBlank(damage)
            ? { ...attack, diceNow: (sheet) => diceOf(attack, sheet) }
            : attack
        ),
      modifiers: ({ attacks }) =>
        attacks
          .filter(isWeapon)
          .flatMap((attack) => [
            ...(attack.unrolled ? [] : bonusTo('attack', attack, hitBonus)),
            ...bonusTo('damage', attack, damageBonus)
          ])
    };
  }
});
