import {
  changePool,
  changeScore,
  clamp,
  effectsOf,
  gain,
  HOUR,
  ladder,
  lose,
  stageOn,
  type Condition,
  type Effect,
  type Modifier,
  type Play,
  type ReferenceTable,
  type Sheet
} from '../../engine';
import { rollChance } from '../../games/common/percentile';
import { binge, hungover } from './hangover';
import { rollAbility } from './misfortunes';

/** The stages of drink. */

/** The tag of the save against drink, which drink does not make harder. */
export const HOLDING_DRINK = 'drinking';
const [SLIGHTLY_DRUNK, DRUNK, PASSED_OUT] = [2, 3, 4];
const MOST_HIT_DICE = 9;

/** By Constitution, from 3 to 18. */
const SYSTEM_SHOCK = [35, 40, 45, 50, 55, 60, 65, 70, 75, 80, 85, 88, 91, 95, 97, 99];

export const systemShockTable: ReferenceTable = {
  id: 'system-shock',
  name: 'System Shock',
  note: 'Roll d100 at or under the chance.',
  columns: ['Constitution', 'Chance'],
  cells: SYSTEM_SHOCK.map((chance, row) => [String(row + 3), `${chance}%`])
};

/** The bonus hit points that a stage allows. */
export function courageAt(stage: number, sheet: Sheet): number {
  const perDie = stage === SLIGHTLY_DRUNK ? 1 : stage === DRUNK ? 2 : 0;
  return perDie * clamp(sheet.value('hit-dice'), 1, MOST_HIT_DICE);
}

/** Takes the character to a stage, up or down. Stage 0 is sober. */
export function moveTo(play: Play, stage: number, { quietly = false } = {}): void {
  const from = stageOn(stages, play.sheet);
  const next = stages[stage - 1];
  if (next) return void gain(play, next.id, { data: { from }, quietly });
  for (const { id } of stages) lose(play, id, { quietly: true });
  if (from > 0) play.say('Sober again', { tone: 'good' });
}

function reach(play: Play, effect: Effect): void {
  const { sheet } = play;
  const stage = stageOn(stages, sheet);
  const from = Number(effect.data?.from ?? 0);
  if (stage <= from) return;
  play.state(binge).worst = Math.max(stage, sheet.state(binge).worst);
  changePool(play, 'temp-hp', courageAt(stage, sheet) - courageAt(from, sheet));
}

/** A stage takes d2 hours of rest. The die is rolled after the first, so none is rolled for a stage drunk past. */
function restAnHour(play: Play, effect: Effect): void {
  if (!effect.data?.lingering && play.die(2, 'Hours to sober up') === 2) {
    effect.data = { lingering: true };
    return void play.say('This stage takes a second hour to wear off');
  }
  moveTo(play, stageOn(stages, play.sheet) - 1);
}

/** A rest that outlasts every stage, whatever their dice would show, rolls none. */
export function sleepItOff(play: Play, seconds: number): void {
  const stage = stageOn(stages, play.sheet);
  if (stage < PASSED_OUT && seconds >= 2 * HOUR * stage) moveTo(play, 0);
}

function penalties(penalty: number): Modifier[] {
  return [
    ...['attack', 'saves', 'checks', 'd20-skills'].map((to) => ({
      to,
      value: -penalty,
      unless: [HOLDING_DRINK]
    })),
    ...['d100-skills', 'd100-chances'].map((to) => ({ to, value: -5 * penalty }))
  ];
}

function wakingStage(id: string, name: string, penalty: number, more = ''): Condition {
  return {
    id,
    name,
    text: `−${penalty} on d20 rolls and −${5 * penalty}% on percentile rolls${more}. It eases after 1 or 2 hours of rest.`,
    label: () => `${name} −${penalty}`,
    modifiers: penalties(penalty),
    every: { hours: 1 },
    tick: restAnHour,
    gained(play, effect) {
      effect.rest = true;
      reach(play, effect);
    }
  };
}

function passOut(play: Play, effect: Effect): void {
  reach(play, effect);
  const constitution = play.sheet.value('con');
  const chance = SYSTEM_SHOCK[clamp(constitution, 3, 18) - 3] ?? 0;
  if (!rollChance(play, 'System Shock', chance, `CON ${constitution}`))
    changeScore(play, rollAbility(play), -1);
  effect.left ??= play.roll('d5+3', 'Hours asleep') * HOUR;
  play.say(`Dead to the world for ${Math.ceil(effect.left / HOUR)} hours`);
}

export function wakeUp(play: Play): void {
  const { worst } = play.sheet.state(binge);
  if (worst === 0) return;
  play.state(binge).worst = 0;
  if (worst < SLIGHTLY_DRUNK) return;
  const hours = worst === PASSED_OUT ? 24 * play.die(3, 'Days hungover') : worst === DRUNK ? 24 : 1;
  const lingering = effectsOf(play, hungover.id)[0]?.left ?? 0;
  gain(play, hungover.id, { for: { hours: Math.max(hours, lingering / HOUR) } });
}

export const stages: Condition[] = ladder('drunkenness', [
  wakingStage('tipsy', 'Tipsy', 1),
  wakingStage('slightly-drunk', 'Slightly drunk', 2, ', and 1 bonus hit point per hit die'),
  wakingStage('drunk', 'Drunk', 4, ', and 2 bonus hit points per hit die'),
  {
    id: 'passed-out',
    name: 'Passed out',
    text: 'Asleep for 4 to 8 hours, and sober after.',
    implies: ['unconscious'],
    label: () => 'Passed out',
    gained: passOut,
    expired: wakeUp
  }
]);
