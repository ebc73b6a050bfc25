import { copyLevel, gain, setPool, tagged } from '../../../src/lib/engine';
import { Sheet } from '../../../src/lib/engine/sheet/sheet';
import { arranged } from '../../support/playing';
import { characterFrom } from './pc';

/* The words of Cairn's and Knave's cases, put into those that the rest of the runner knows. */

const NUMBERS = {
  slots: 'carried.slots',
  'slots.max': 'slots',
  fatigue: 'has.fatigue',
  'quality.weapon': 'weapon.quality',
  'quality.armour': 'armour.quality'
};
const HOLDERS = ['spellbook', 'scroll'];

export function isClassless({ game }) {
  return ['cairn', 'knave'].includes(game.id);
}

export function classlessExpectations(expected = {}) {
  return Object.fromEntries(Object.entries(expected).map(([key, value]) => [NUMBERS[key] ?? key, value]));
}

/** Each book or scroll has a spell of its own: those that the steps name, and then any. */
function waresOf({ pc: { gear = [] } = {}, steps = [] }, { wares, spells }) {
  const held = [...new Set([...steps.flatMap(({ spell }) => spell ?? []), ...spells.keys()])];
  const joined = (id) => id.replaceAll('-', '');
  return gear.map((name) =>
    HOLDERS.includes(name)
      ? `${name}-${held.shift()}`
      : ([...wares.keys()].find((id) => joined(id) === joined(name)) ?? name)
  );
}

export function classlessCharacter(rulebook, example) {
  const { fatigue = 0, ...pc } = example.pc ?? {};
  const pairs = rulebook.scores.filter(({ id }) => Array.isArray(pc[id])).map(({ id }) => [id, ...pc[id]]);
  const full = Object.fromEntries(pairs.map(([id, , max]) => [id, max]));
  const copied = characterFrom(rulebook, { ...pc, ...full, gear: waresOf(example, rulebook) });
  return arranged(rulebook, copied, (play) => {
    if (rulebook.capabilities.has('levels'))
      for (let level = 0; level < (pc.level ?? 1); level++) copyLevel(play);
    for (const [id, current] of pairs) setPool(play, id, current);
    for (let count = 0; count < fatigue; count++) gain(play, 'fatigue');
    for (const item of play.character.items) if (item.name === 'Ammunition') item.slots = 0;
  });
}

/** The first that can be cast, of those in such a holder. With none, any spell is left to be refused. */
function spellIn(holders, { rulebook, character }) {
  const sheet = new Sheet(rulebook, character);
  const held = sheet.gear
    .filter((item) => holders.some((holder) => tagged(item, holder)))
    .flatMap((item) => sheet.spells.filter(({ id }) => tagged(item, `spell:${id}`)));
  const ready = held.find((spell) => rulebook.game.spellPrice(spell, sheet)?.ready);
  return (ready ?? held[0])?.id ?? 'none';
}

/** Each takes the step and the table, and gives the step in other words. */
const STEPS = {
  attack: ({ armour, impaired, enhanced, options, ...step }) => ({
    ...step,
    options: { 'foe-armour': armour?.toString(), impaired, enhanced, ...options }
  }),
  damage: ({ ability, amount, ...step }) =>
    ability ? { ...step, do: 'drain-score', answers: { ability, amount } } : { ...step, amount },
  stabilise: (step) => ({ ...step, do: '~stabilise' }),
  defend: ({ dc, ...step }) => ({ ...step, do: 'roll', args: { stat: 'defend', target: dc } }),
  xp: ({ amount, ...step }) => ({ ...step, args: { amount } }),
  cast: ({ spell, ...step }, table) => ({ ...step, args: { spell: spell ?? spellIn(HOLDERS, table) } }),
  'read-scroll': (step, table) => ({ ...step, do: 'cast', args: { spell: spellIn(['scroll'], table) } })
};

/** A step that is repeated may mean another spellbook each time, so it is told anew for each. */
export function classlessSteps({ times = 1, expect, ...step }) {
  const told = (more) => (table) => {
    const whole = { ...step, ...more };
    return STEPS[step.do]?.(whole, table) ?? whole;
  };
  const last = { expect: classlessExpectations(expect) };
  return step.do === 'cast' && !step.dice
    ? [...Array(times - 1).fill(told({})), told(last)]
    : [told({ ...last, times })];
}
