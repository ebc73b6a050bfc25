import type { FoeSwing } from '../engine/foes';
import { show } from '../engine/sheet/stat';
import { capitalised, idFrom } from '../engine/words';
import { routinesOf, type MonsterAttack } from '../monsters/monster';
import type { Group } from '../store/fight';
import { figureFor, type FightRules } from './fight-rules';

/* A monster's attacks as the rulebook reads them, before any die is rolled. */

const PLAIN_ATTACK: MonsterAttack = { count: 1, damage: '1d6' };
const PLAIN_CHANCE = '30 + 5 * hd';

const TYPES: [string, RegExp][] = [
  ['piercing', /bite|sting|horn|tusk|gore|beak|fang|spike|spear|lance|dagger|bow|arrow|javelin/i],
  ['slashing', /claw|talon|pincer|rake|sword|axe/i],
  [
    'bludgeoning',
    /fist|slam|tail|hoo[fv]|blow|butt|kick|trample|club|mace|hammer|staff|sling|rock|boulder|constrict/i
  ]
];
const MISSILE = /bow|arrow|sling|javelin|dart|rock|boulder|ranged/i;

export const DAMAGE_TYPES = TYPES.map(([type]) => type);

/** A foe whose line has no attack strikes once, for a d6. */
export function routinesFor({ monster }: Group): MonsterAttack[][] {
  const routines = routinesOf(monster);
  return routines.length > 0 ? routines : [[PLAIN_ATTACK]];
}

/** Breath, a gaze or a spell: the line gives nothing to roll. */
export function isUnrolled({ damage, effect, bonus, chance }: MonsterAttack): boolean {
  return [damage, effect, bonus, chance].every((given) => given === undefined);
}

export function swingOf(rules: FightRules, group: Group, attack: MonsterAttack, surprise = false): FoeSwing {
  const { monster, modifier = 0 } = group;
  const { name = '' } = attack;
  const isPercentile = rules.attack === 'percentile';
  const printed = isPercentile ? attack.chance : (attack.bonus ?? monster.attack);
  const bonus = printed ?? figureFor(rules, rules.toHit ?? (isPercentile ? PLAIN_CHANCE : 'hd'), monster);
  const weapon = rules.rulebook?.wares.get(idFrom(name))?.weapon;
  return {
    bonus: bonus + modifier,
    edge: 0,
    defence: 'ac',
    dice: attack.damage && (group.dice ?? attack.damage),
    type: group.type ?? weapon?.types[0] ?? TYPES.find(([, names]) => names.test(name))?.[0],
    ranged: MISSILE.test(name),
    surprise
  };
}

/** The lowest face that threatens and the multiplier, which a line prints as "19-20" and "x3". */
export function threatOf({ effect = '' }: MonsterAttack): { from: number; multiplier: number } {
  return {
    from: Number(/\b(1\d)[-–]20\b/.exec(effect)?.[1] ?? 20),
    multiplier: Number(/(?<!\p{L})[x×]([2-5])\b/u.exec(effect)?.[1] ?? 2)
  };
}

/** The words on a routine's key: "All attack −1 · d6", "Bite +4 · 2d4". */
export function routineInWords(
  rules: FightRules,
  group: Group,
  routine: MonsterAttack[],
  count: number
): string {
  const [first = PLAIN_ATTACK] = routine;
  const named = count === 1 || routinesFor(group).length > 1;
  const names = [...new Set(routine.flatMap(({ name }) => name ?? []))].join(', ');
  const verb =
    named && names
      ? `${count > 1 ? `All: ${names}` : capitalised(names)}`
      : count > 1
        ? 'All attack'
        : 'Attack';
  if (routine.every(isUnrolled)) return verb;
  const { bonus } = swingOf(rules, group, first);
  const { downFrom } = rules.blank?.stat('ac') ?? {};
  const d20 = ` ${show({ downFrom, method: { kind: 'bonus', sides: 20 } }, bonus)}`;
  const toHit = { d20, percentile: ` ${bonus}%`, damage: '' }[rules.attack];
  const dice = routine.flatMap((attack) => {
    const written = swingOf(rules, group, attack).dice?.replace(/\b1d/g, 'd');
    return written ? (attack.count > 1 ? `${attack.count} × ${written}` : written) : [];
  });
  return [verb + toHit, dice.join(', ')].filter(Boolean).join(' · ');
}
