import {
  bareHands,
  gain,
  gearNamed,
  itemNamed,
  sum,
  tagged,
  type Attack,
  type Facts,
  type Move,
  type Rule,
  type Sheet,
  type SheetModifier,
  type StatDefinition
} from '../../engine';
import { fromAbility } from '../common/d20';
import { classLevel } from './levels';
import { armourAndShield } from './load';
import { sized } from './size';

const UNPROFICIENT = 'unproficient';
const TOO_SLOW_TO_CHARGE = ['fatigued', 'exhausted', 'entangled', 'prone'];

const MONK_DICE = ['1d6', '1d8', '1d10', '2d6', '2d8', '2d10'];

/** A monk's fists are always at hand. */
function withFists(attacks: Attack[], facts: Facts): Attack[] {
  const level = classLevel(facts, 'monk');
  if (level === 0) return attacks;
  const fists = { ...bareHands(facts.rulebook.game), dice: MONK_DICE[Math.floor(level / 4)] ?? '2d10' };
  return [...attacks.filter(({ id }) => id !== fists.id), fists];
}

function described(attack: Attack, facts: Facts): Attack {
  const { threat = 20, multiplier = 2, range } = attack.item?.weapon ?? {};
  const keen = facts.held.some(
    ({ effect }) => effect.condition === 'improved-critical' && attack.tags.includes(String(effect.data?.tag))
  );
  const from = keen ? 2 * threat - 21 : threat;
  const light = !attack.item || tagged(attack, 'light-weapon');
  return {
    ...sized(attack, facts),
    tags: light ? [...attack.tags, 'finesse'] : attack.tags,
    notes: [
      `${from < 20 ? `${from}–20/` : ''}×${multiplier}`,
      ...(attack.ranged && range ? [`${range[0]}′`] : []),
      ...attack.notes,
      ...(tagged(attack, UNPROFICIENT) ? ['not proficient'] : [])
    ]
  };
}

function threatRange({ id, name, tags, item }: Attack): StatDefinition {
  const base = 21 - (item?.weapon?.threat ?? 20);
  return { id: `threat.${id}`, name: `${name}: faces that threaten`, base, groups: ['threat-range'], tags };
}

function strengthToDamage(): SheetModifier[] {
  const share = (of: (modifier: number) => number): Pick<SheetModifier, 'to' | 'source' | 'value'> => ({
    to: 'damage',
    source: 'Strength',
    value: (sheet) => of(sheet.value('str.mod'))
  });
  // A bonus is scaled by the grip. A penalty never is.
  const scaled =
    (by: number) =>
    (modifier: number): number =>
      Math.min(modifier, Math.floor(Math.max(modifier, 0) * by));
  const twoHands = (modifier: number): number => modifier + Math.floor(Math.max(modifier, 0) / 2);
  return [
    { ...share(scaled(1)), unless: ['bow', 'crossbow'], when: ['ranged'] },
    { ...share(scaled(1)), when: ['composite'] },
    { ...share(scaled(0)), when: ['bow'], unless: ['composite'] },
    { ...share(scaled(1)), when: ['melee'], unless: ['two-handed', 'off-hand', 'paired'] },
    { ...share(scaled(1)), when: ['melee', 'paired'], unless: ['off-hand'] },
    { ...share(twoHands), when: ['melee', 'two-handed'], unless: ['paired'] },
    { ...share(scaled(0.5)), when: ['melee', 'off-hand'] }
  ];
}

function modifiers(facts: Facts): SheetModifier[] {
  const clumsy = armourAndShield(facts).filter((item) => tagged(item, UNPROFICIENT));
  return [
    fromAbility(facts, 'str', 'attack', ['melee']),
    fromAbility(facts, 'dex', 'attack', ['ranged']),
    fromAbility(facts, 'dex', 'initiative'),
    fromAbility(facts, 'str', 'grapple'),
    ...strengthToDamage(),
    { to: 'attack', source: 'Not proficient', value: -4, when: [UNPROFICIENT] },
    {
      to: 'attack',
      source: 'Armour without proficiency',
      value: sum(clumsy.map(({ figures }) => figures?.['check-penalty'] ?? 0))
    },
    {
      to: 'attack',
      source: 'Tower shield',
      value: armourAndShield(facts).some(({ ware }) => ware === 'tower-shield') ? -2 : 0
    },
    { to: 'attack', source: 'Flanking', value: 2, unless: ['ranged'], situation: 'when flanking' },
    {
      to: 'attack',
      source: 'Friends in the way',
      value: facts.has('precise-shot') ? 0 : -4,
      unless: ['melee'],
      situation: 'into a melee'
    }
  ];
}

function isArm(sheet: Sheet, id: number, proficient: boolean): boolean {
  const item = sheet.gear.find((each) => each.id === id);
  return Boolean(item?.weapon ?? item?.armour) && tagged(item, UNPROFICIENT) !== proficient;
}

function markProficiency(proficient: boolean): Move<{ item: number }> {
  return {
    name: proficient ? 'I am proficient' : 'I am not proficient',
    about: 'item',
    when: (sheet, { item }) => isArm(sheet, item, !proficient),
    run(play, { item: id }) {
      const { name, tags = [] } = gearNamed(play, id);
      itemNamed(play, id).tags = proficient
        ? tags.filter((tag) => tag !== UNPROFICIENT)
        : [...tags, UNPROFICIENT];
      play.say(`${proficient ? 'Proficient' : 'Not proficient'} with ${name}`);
    }
  };
}

export const offence: Rule = {
  id: 'srd35-offence',
  name: 'Attacks',
  text: `Attack with d20 + base attack bonus + Strength, or Dexterity at range. Melee and thrown weapons add Strength to damage: half as much again in two hands, and half in the off hand.

A charge is +2 to hit, and −2 AC for a round. Each range increment past the first is −2.`,
  rulings: [
    'Proficiency is a switch on each weapon and armour under Gear, and starts on.',
    'A composite bow is built for its owner’s Strength.'
  ],
  conditions: [
    {
      id: 'charging',
      name: 'Charging',
      text: '−2 AC until your next turn.',
      modifiers: [{ to: 'ac', value: -2 }]
    }
  ],
  attacks: (attacks, facts) => withFists(attacks, facts).map((attack) => described(attack, facts)),
  stats: (facts) => [
    ...facts.attacks.map(threatRange),
    { id: 'initiative', name: 'Initiative', base: 0, trial: { kind: 'bonus', sides: 20 }, section: 'Combat' },
    {
      id: 'grapple',
      name: 'Grapple',
      base: (sheet) => sheet.value('attack.base'),
      source: 'Base attack bonus',
      trial: { kind: 'bonus', sides: 20 },
      section: 'Combat'
    }
  ],
  modifiers,
  options: () => [{ id: 'charge', name: 'Charge', on: 'attack', hint: '+2 in melee, and −2 AC for a round' }],
  moves: { proficient: markProficiency(true), unproficient: markProficiency(false) },
  on: {
    attacking: {
      adjust(play, swing) {
        if (!swing.options.charge) return;
        if (swing.attack.ranged) play.refuse('A charge ends in a melee attack.');
        const hindrance = TOO_SLOW_TO_CHARGE.find((id) => play.sheet.has(id));
        if (hindrance) play.refuse(`Nobody can charge while ${hindrance}.`);
        swing.bonus += 2;
        gain(play, 'charging', { for: { rounds: 1 } });
      }
    }
  }
};
