import { attacksIn, damageIn, type Printed } from './attacks';
import { ASCENDING } from './defence-fields';
import { DICE, formulaOf } from './dice';
import type { Field } from './draft';

/** How a monster fights. */

const BONUS = String.raw`([+-]\s?\d{1,2}|0)(?![\dd])`;
const ENDS = String.raw`(?=\s*(?:[,;.|)\n]|$|[a-z#]+[\s:]+[\d+-]))`;
/** After "#AT 1," a weapon is that attack's damage. */
const COUNTED = String.raw`#\s?at[a-z]{0,5}:?\s?\d[,;.]\s`;

function bonusOf(printed = ''): number {
  return Number(printed.replace(/\s/, '')) || 0;
}

/** Where the attack follows from hit dice, "+1 longsword" is a magic sword, and gives no bonus to hit. */
function asEnchanted(attack: Printed): Printed {
  const [plus] =
    /^\+\d(?= [a-z -]*(?:sword|axe|mace|lance|bow|spear|dagger|hammer|staff|flail))/i.exec(
      attack.piece.text
    ) ?? [];
  return plus
    ? { ...attack, effect: [`magic ${plus}`, attack.effect ?? []].flat().join(', '), bonus: undefined }
    : attack;
}

export const attackFields: Field[] = [
  {
    id: 'attack',
    label: 'thac[0o]|to hit ac ?0',
    value: String.raw`(\d{1,2})\b(?:\s*[[(/]\s*([+-]?\d{1,2})\s*[\])]?)?`,
    read: ({ monster, downFrom }, [target, bonus]) =>
      (monster.attack =
        bonus && downFrom === undefined ? bonusOf(bonus) : (downFrom ?? ASCENDING) - Number(target))
  },
  {
    id: 'attack',
    label: String.raw`attack\s+bonus|atk bonus|to[- ]hit|b?ab|bhb|th`,
    value: String.raw`([+-]?\s?\d{1,2})(?![\dd/])`,
    before: String.raw`(?<=[,;]\s)${BONUS}`,
    read: ({ monster }, [bonus]) => (monster.attack = bonusOf(bonus))
  },
  {
    id: 'attack',
    label: 'attack|atk|att',
    value: String.raw`([+-]\d{1,2})(?!\s*(?:melee|ranged|to hit))${ENDS}(?!\s*[a-z]+ \d*d\d)`,
    read: ({ monster }, [bonus]) => (monster.attack = bonusOf(bonus))
  },
  {
    id: 'full-attack',
    label: String.raw`(?:(?:attack|atk)(?:\/| or ))?full\s+(?:attack|atk)`,
    value: '',
    runsOn: true,
    read: (draft, [list = '']) => (draft.fullAttack = attacksIn(list))
  },
  {
    id: 'action',
    value: String.raw`([a-z][a-z' -]{1,30}?)(?:\s\([^)]*\))?[.:]\s+(?:(?:melee|ranged)[a-z\s]*attack(?:\sroll)?[:,]\s*)?${BONUS}[^:]{0,120}?hit:\s*(\d+)(?:\s*\((${DICE})\))?(?:\s[a-z]+\sdamage)?`,
    repeats: true,
    read({ attacks }, [name = '', bonus, average, dice]) {
      const damage = dice ? formulaOf(dice) : average;
      attacks.push({
        piece: { joint: '', text: name },
        name: name.toLowerCase(),
        bonus: bonusOf(bonus),
        damage,
        or: true
      });
    }
  },
  {
    id: 'attacks',
    label: String.raw`(?:no\.?|number|#)\s*(?:of\s+)?(?:attacks?|att?ks?|atts?|at)|attacks? (?:per round|forms)|att?ks?|atts?|at(?=:| \d+\s?[,;(])|(?<!${COUNTED})weapons?(?=\s?:)|attacks?(?=\s?:|\s[^,;.\n]{0,30}(?:\d|\())`,
    value: '',
    runsOn: true,
    read(draft, [list = '']) {
      // Beside skills, a bare figure says how many of them it may use.
      if (draft.has('skill') && /^\d+(?: \(.*\))?$/.test(list)) return false;
      // Three attacks in two rounds.
      const [rate] = /^\d\/[12]$/.exec(list) ?? [];
      if (rate) draft.unread.push(`Attacks ${rate}`);
      const printed = attacksIn(rate ? '1' : list);
      return draft.attacks.push(...(draft.has('saves') ? printed.map(asEnchanted) : printed));
    }
  },
  {
    id: 'range',
    label: String.raw`melee|ranged`,
    value: String.raw`(?<=(?:^|[\n;])\s?\w+:?\s+)(?=[^\n;]*\(\d*d\d)`,
    runsOn: true,
    repeats: true,
    read: ({ attacks }, [list = '']) =>
      attacks.push(...attacksIn(list).map((attack, place) => ({ ...attack, or: attack.or ?? place === 0 })))
  },
  {
    id: 'skill',
    value: String.raw`(?=[a-z][a-z/ -]{1,25}:? \d{1,3}%(?: ?\(\d+\/\d+\))?[,\s]*(?:damage|dmg)?[:\s(]*\d*d\d)`,
    runsOn: true,
    repeats: true,
    read: (draft, [list = '']) =>
      draft.attacks.push(...attacksIn(list).map((attack) => ({ ...attack, or: true })))
  },
  {
    id: 'damage',
    // After a chance to hit, the damage is part of that attack.
    label: String.raw`(?<!%(?:\s?\(\d+\/\d+\))?,?\s|critical )(?:(?<=${COUNTED})weapons?(?=:)|attacks?\/damage|damage(?:\s?\/\s?attacks?| per attack)?|dmg|dam|dm|dg|d(?=[\s:]))`,
    value: String.raw`(?=\(?\d|d\d|by\s|as\s|weapon|(?<=:\s*|[,;]\s(?:dam|dmg|dg)\s)\(?[a-z]|[a-z ]{3,20}\(?\d*d\d|(?:special|poison|paralysis|nil|none)\b)`,
    runsOn: true,
    read(draft, [list = '']) {
      const [figures = '', ...remarks] = list.split(/ - (?=[a-z])/i);
      // After a comma, words without a figure are a remark.
      const isRemark = ({ damage, piece }: Printed): boolean =>
        damage === undefined && piece.joint === ',' && !/weapon|special/i.test(piece.text);
      const harms = damageIn(figures);
      draft.damage = harms.filter((harm) => !isRemark(harm));
      draft.unread.push(...harms.filter(isRemark).map(({ piece }) => piece.text), ...remarks);
    }
  },
  {
    id: 'initiative',
    label: 'initiative|init',
    value: String.raw`${BONUS}(?:\s\(\d+\))?`,
    read: ({ monster }, [bonus]) => (monster.initiative = bonusOf(bonus))
  }
];
