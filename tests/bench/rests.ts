import { appDice } from '../../src/lib/dice/asking';
import { seededDie } from '../../src/lib/dice/random';
import { request } from '../../src/lib/engine';
import { play } from '../../src/lib/engine/play/run';
import { dismemberment } from '../../src/lib/rules/templates/fighting';
import { loadRulebook } from '../../src/lib/rules/load';
import { builtInRulebooks } from '../../src/lib/rules/sources';
import { ruleOf, Seat } from '../support/packs';
import { scripted } from '../support/playing';
import { median, report, rounded } from './support/measuring';

// A week's rest under a condition that acts each round, against an ordinary move: taking 1 damage.
// Both are timed in the engine alone, by processor time. The character is of level 3, and 8 hit points down.

const MOST_MOVES = 20;
const RUNS = 15;

const CONDITIONS = {
  'heals 1': [{ do: 'heal', amount: '1' }],
  'heals 1d4': [{ do: 'heal', amount: '1d4' }],
  'heals 2d6': [{ do: 'heal', amount: '2d6' }],
  'renews a condition': [{ do: 'gain', condition: 'stunned', lasts: { amount: '1', unit: 'rounds' } }],
  'deals 1 damage': [{ do: 'damage', amount: '1' }],
  'gives 1 XP': [{ do: 'add', target: 'xp', amount: '1' }],
  'adds 1d6 to a counter': [{ do: 'add', target: 'doom', amount: '1d6' }]
};

function processorMs(work: () => unknown, times: number): number {
  const start = process.cpuUsage();
  for (let time = 0; time < times; time++) work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000 / times;
}

function measure(plain, name: string, steps: object[], rules: object[] = []) {
  const counter = { kind: 'counter', id: 'doom', name: 'Doom', max: '', starts: 'empty' };
  const condition = {
    kind: 'condition',
    id: 'curse',
    name: 'Curse',
    modifiers: [],
    every: { amount: '1', unit: 'rounds' },
    steps,
    ending: []
  };
  const seat = new Seat(plain, [ruleOf(counter, condition), ...rules]);
  seat.play(request('damage', { amount: 8 }));
  seat.play(request('add-condition', { condition: condition.id }));
  const played = (asked) => {
    const dice = appDice(seededDie(1));
    return play(
      seat.rulebook,
      seat.character,
      asked,
      [],
      (question) => dice(question) ?? scripted()(question)
    );
  };
  const move = () => played(request('damage', { amount: 1 }));
  const week = () => played(request('rest', { days: 7 }));

  // The first runs only warm up.
  const runs = Array.from({ length: 2 * RUNS }, () => [processorMs(move, 10), processorMs(week, 2)]).slice(
    RUNS
  );
  const moves = median(runs.map(([moveMs, weekMs]) => weekMs / moveMs));
  const result = week();
  return {
    'each round it': name,
    ends: result.status === 'refused' ? 'refused' : result.character.deaths.length > 0 ? 'dead' : 'rested',
    'week, ms': rounded(median(runs.map(([, weekMs]) => weekMs)), 1),
    'in moves': rounded(moves, 1),
    met: moves <= MOST_MOVES
  };
}

const commoners = await loadRulebook(builtInRulebooks.find(({ id }) => id === 'commoners'));
report([
  ...Object.entries(CONDITIONS).map(([name, steps]) => measure(commoners, name, steps)),
  measure(commoners, 'deals 1, with dismemberment', CONDITIONS['deals 1 damage'], [dismemberment()])
]);
