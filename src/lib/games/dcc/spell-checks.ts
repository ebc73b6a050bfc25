import {
  effectsOf,
  endEffect,
  gain,
  offered,
  recovered,
  rollTest,
  signed,
  sum,
  type Condition,
  type Effect,
  type NumberSetting,
  type Play,
  type Rule,
  type Sheet,
  type Test
} from '../../engine';

const BODY = ['str', 'agi', 'sta'];

const baseDc: NumberSetting = {
  kind: 'number',
  id: 'spell-checks.dc',
  name: 'DC of a spell, before twice its level',
  initial: 10,
  min: 0,
  max: 30
};

function dcOf({ level }: { level: number }, sheet: Sheet): number {
  return sheet.setting(baseDc) + 2 * level;
}

function burntFrom(effect: Effect, ability: string): number {
  return Number(effect.data?.[ability] ?? 0);
}

const burntBody: Condition = {
  id: 'burnt-body',
  name: 'Spellburn',
  text: 'One burnt point comes back each day.',
  ruled: true,
  modifiers: (effect) => BODY.map((id) => ({ to: id, value: -burntFrom(effect, id) })),
  label(effect) {
    const burnt = BODY.filter((id) => burntFrom(effect, id) > 0);
    return `Spellburn · ${burnt.map((id) => `${id.toUpperCase()} ${signed(-burntFrom(effect, id))}`).join(', ')}`;
  },
  every: { days: 1 },
  tick(play, effect) {
    const worst = BODY.reduce((one, other) =>
      burntFrom(effect, other) > burntFrom(effect, one) ? other : one
    );
    const burnt = burntFrom(effect, worst);
    effect.data = { ...effect.data, [worst]: burnt - recovered(play, effect.condition, 1, burnt) };
    if (BODY.every((id) => burntFrom(effect, id) === 0)) endEffect(play, effect);
  }
};

/** Gives the points burnt. No score can be burnt below 1. */
function spellburn(play: Play): number {
  const { sheet } = play;
  const fields = offered(play.rulebook.scores)
    .filter(({ id }) => BODY.includes(id))
    .map(({ id, name }) => ({
      id,
      name,
      hint: `Now ${sheet.value(id)}`,
      min: 0,
      max: Math.max(0, sheet.value(id) - 1),
      value: 0
    }));
  const burnt = play.askNumbers('spellburn', 'Burn how many points?', fields, {
    note: 'Each adds 1 to the spell check. One comes back a day.'
  });
  const points = sum(Object.values(burnt));
  if (points === 0) return 0;

  const [earlier] = effectsOf(play, burntBody.id);
  const totals = BODY.map((id) => [id, (burnt[id] ?? 0) + (earlier ? burntFrom(earlier, id) : 0)]);
  gain(play, burntBody.id, { data: Object.fromEntries(totals), quietly: true });
  play.say(`Spellburn for ${signed(points)}`, { badge: signed(points), tone: 'bad' });
  return points;
}

function checkBonus(sheet: Sheet): number {
  const [caster] = sheet.casters;
  return caster ? caster.level + sheet.value(`${caster.ability ?? 'int'}.mod`) : 0;
}

function addLevelAgain(play: Play, test: Test): void {
  if (test.id !== 'spell-check' || test.face < 20) return;
  const level = play.sheet.casters[0]?.level ?? 0;
  test.bonus += level;
  test.line.detail = `A critical adds the level again: ${signed(level)}`;
}

function isArcane(sheet: Sheet): boolean {
  return sheet.casters.some(({ kind }) => kind === 'arcane');
}

export const spellChecks: Rule = {
  id: 'spell-checks',
  name: 'Spell checks',
  text: `To cast, roll the action die + level + the class’s ability modifier, and read the total in the spell’s own table. A natural 20 adds the level again.

Before rolling, an arcane caster may burn Strength, Agility and Stamina, for +1 a point. One point comes back each day.`,
  rulings: [
    'Spells are the player’s own: add each under Magic. A check below the DC fails, and the GM says what that costs.',
    'On a larger die, any face from 20 up counts as a natural 20.',
    'No score can be burnt below 1. The most burnt score mends first.'
  ],
  fills: ['cast'],
  settings: [baseDc],
  conditions: [burntBody],
  stats: ({ classes }) =>
    classes.some((held) => held.class.casting)
      ? [
          {
            id: 'spell-check',
            name: 'Spell check',
            base: checkBonus,
            source: 'Level and ability',
            groups: ['checks'],
            tags: ['spell'],
            method: { kind: 'bonus', sides: 20 },
            section: 'Dice'
          }
        ]
      : [],
  options: (sheet) =>
    isArcane(sheet)
      ? [{ id: 'burn', name: 'Spellburn', on: 'cast', hint: '+1 for each point of the body' }]
      : [],
  spellPrice: (spell, sheet) => ({ text: `DC ${dcOf(spell, sheet)}`, ready: true }),
  on: {
    rolled: { adjust: addLevelAgain },
    casting: {
      apply(play, casting) {
        const { options, spell } = casting;
        const bonus = options.burn && isArcane(play.sheet) ? spellburn(play) : 0;
        const test = rollTest(play, 'spell-check', { bonus, options, target: dcOf(spell, play.sheet) });
        test.line.text = `Spell check ${test.total}`;
        play.outcome.total = test.total;
        casting.failed = !test.passed || test.face === 1;
      }
    }
  }
};
