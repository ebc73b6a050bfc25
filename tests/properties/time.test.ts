import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seededDie } from '../../src/lib/dice/random';
import {
  DAY,
  effectsOf,
  endEffect,
  endFight,
  isDead,
  NIGHT,
  passTime,
  request,
  rest,
  TURN
} from '../../src/lib/engine';
import { settle } from '../../src/lib/engine/play/pools';
import { play } from '../../src/lib/engine/play/run';
import { dismemberment } from '../../src/lib/rules/templates/fighting';
import { loadRulebook } from '../../src/lib/rules/load';
import { builtInRulebooks } from '../../src/lib/rules/sources';
import { fnv1a } from '../../src/lib/store/checksum';
import { moveOf, ruleOf, Seat } from '../support/packs';
import { scripted } from '../support/playing';

const RUNS = Number(process.env.PROPERTY_RUNS ?? 16);

/* The reference plays every round, and skips nothing. */

const stopped = (game) => game.spared || isDead(game.character);

function playRound(game, resting, toCome) {
  const { round } = game.rulebook.game;
  const conditionOf = (effect) => game.rulebook.conditions.get(effect.condition);
  const isLive = (effect) => !stopped(game) && game.character.effects.some(({ id }) => id === effect.id);
  const effects = effectsOf(game).filter((effect) => resting || !effect.rest);
  game.character.clock += round;
  for (const effect of effects)
    for (const timer of ['left', 'tick']) if (effect[timer] !== undefined) effect[timer] -= round;

  game.ticking = true;
  for (const effect of effects.filter(({ tick }) => tick === 0)) {
    effect.tick = game.seconds(conditionOf(effect).every);
    if (isLive(effect)) conditionOf(effect).tick(game, effect);
  }
  for (const effect of effects.filter(({ left }) => left === 0)) {
    if (!isLive(effect)) continue;
    settle(game);
    endEffect(game, effect);
    conditionOf(effect).expired?.(game, effect);
  }
  game.ticking = false;
  const calmAhead = effectsOf(game).some(({ tick }) => tick !== undefined) ? 0 : toCome;
  if (!stopped(game)) game.emit('timePassed', { seconds: round, resting, calmAhead });
}

function roundByRound(game, seconds, resting) {
  if (seconds >= TURN) endFight(game);
  for (let left = seconds; left > 0 && !stopped(game); left -= game.rulebook.game.round)
    playRound(game, resting, left - game.rulebook.game.round);
  if (!stopped(game)) game.emit('waited', { seconds, resting });
}

function restRoundByRound(game, { days = 0, nights = 0, turns }) {
  for (const [index, seconds] of [
    ...Array(days).fill(DAY),
    ...Array(nights).fill(NIGHT),
    turns * TURN
  ].entries()) {
    const repose = game.emit('resting', {
      seconds,
      night: seconds >= NIGHT,
      day: seconds === DAY,
      daysLeft: Math.max(0, days - 1 - index),
      daysRested: Math.min(days, index + 1),
      options: {}
    });
    roundByRound(game, seconds, true);
    if (stopped(game)) return;
    game.emit('rested', repose);
    settle(game);
  }
}

/** Each die falls by the moment and its purpose, so one that is left unrolled does not shift the rest. */
function outcomeOf(rulebook, character, seed, work) {
  let game;
  const run = (started) => work((game = started));
  const answerer = (question) => {
    if (question.kind !== 'die') return scripted()(question);
    const key = `${seed} ${game.character.clock} ${question.id}`;
    return seededDie(fnv1a(key.length, (index) => key.charCodeAt(index)))(question.sides);
  };
  const moves = new Map(rulebook.moves).set('time', { name: 'Time', whileDead: true, run });
  return play({ ...rulebook, moves }, character, { move: 'time' }, [], answerer);
}

function tally({ lines }) {
  const counts = {};
  for (const { text } of lines) {
    const [, words, times = '1'] = /^(.*?)\.?(?: × ([\d,]+))?$/s.exec(text);
    counts[words] = (counts[words] ?? 0) + Number(times.replaceAll(',', ''));
  }
  return counts;
}

const IDS = ['first', 'second', 'third'];
const unit = fc.constantFrom('rounds', 'rounds', 'turns', 'hours');
const lasts = fc.record({ amount: fc.constantFrom('1', '2', '7', '40'), unit });
const amount = fc.constantFrom('1', '1', '2', '1d3');
const action = fc.oneof(
  { weight: 3, arbitrary: fc.record({ do: fc.constant('heal'), amount }) },
  fc.record({ do: fc.constant('damage'), amount }),
  fc.record({ do: fc.constantFrom('add', 'subtract', 'set'), target: fc.constant('charge'), amount }),
  fc.record({ do: fc.constant('gain'), condition: fc.constantFrom('prone', ...IDS), lasts }),
  fc.record({ do: fc.constant('lose'), condition: fc.constantFrom('prone', ...IDS) }),
  fc.constant({ do: 'say', text: 'Drip' })
);
const branch = fc.record({
  do: fc.constant('if'),
  test: fc.constantFrom('charge >= 5', 'hp < 9', '1d6 = 6', 'has.prone'),
  yes: fc.array(action, { maxLength: 1 }),
  no: fc.array(action, { maxLength: 1 })
});
const steps = fc.array(fc.oneof(action, branch), { maxLength: 2 });
const condition = (id) =>
  fc
    .record({
      every: unit.map((each) => ({ amount: '1', unit: each })),
      steps,
      ending: steps,
      lasts: fc.option(lasts, { nil: undefined, freq: 2 })
    })
    .map((part) => ({ kind: 'condition', id, name: id, modifiers: [], ...part }));

const turns = fc.integer({ min: 1, max: 20 });
const trials = fc.record({
  conditions: fc.tuple(...IDS.map(condition)),
  held: fc.subarray(IDS, { minLength: 1 }),
  timed: fc.tuple(fc.constantFrom('hour', 'day', 'night', 'healed'), steps),
  dismembers: fc.boolean(),
  wound: fc.integer({ min: 1, max: 8 }),
  resting: fc.boolean(),
  span: fc.oneof(
    { weight: 3, arbitrary: fc.record({ turns }) },
    fc.record({ days: fc.nat(2), nights: fc.nat(2), turns })
  ),
  seed: fc.nat()
});

test.each(builtInRulebooks)(
  'under $name, waits and rests give what round-by-round time gives',
  async (data) => {
    const plain = await loadRulebook(data);
    let compared = 0;
    const agrees = fc.property(
      trials,
      ({ conditions, held, timed, dismembers, wound, resting, span, seed }) => {
        const counter = { kind: 'counter', id: 'charge', name: 'Charge', max: '6', starts: 'empty' };
        // Rounds are made long, or the reference would take minutes.
        const round = 'days' in span ? TURN : TURN / 4;
        const rules = [
          ruleOf(counter, ...conditions, moveOf(...timed)),
          ...(dismembers ? [dismemberment()] : [])
        ];
        const seat = new Seat({ ...plain, game: { ...plain.game, round } }, rules);
        seat.rulebook = { ...seat.rulebook, game: seat.plain.game };
        const { rulebook } = seat;
        const start = outcomeOf(rulebook, seat.character, seed, (game) => {
          game.character.pools[game.sheet.resolve('hp')] = game.sheet.value('hp') - wound;
          // A week's natural healing comes due on the way, where the game has it.
          game.character.rules.mending = { seconds: 7 * DAY - 3 * TURN };
          for (const id of held)
            rulebook.moves.get('add-condition').run(game, request('add-condition', { condition: id }).args);
        });
        const outcome = (work) => outcomeOf(rulebook, start.character, seed, work);

        const quick = outcome((game) => (resting ? rest(game, span) : passTime(game, game.seconds(span))));
        if (quick.status === 'refused') return void expect(quick.reason).toMatch(/^Too much happens/);
        const plainly = outcome((game) =>
          resting ? restRoundByRound(game, span) : roundByRound(game, game.seconds(span), false)
        );
        // The reference has limits of its own, on dice and on steps.
        if (plainly.status === 'refused') return;
        expect(quick.character).toEqual(plainly.character);
        if (!quick.entry.lines.some(({ text }) => text.endsWith('left unrolled')))
          expect(tally(quick.entry)).toEqual(tally(plainly.entry));
        compared++;
      }
    );
    fc.assert(agrees, { seed: 14 + data.id.length, numRuns: RUNS });
    expect(compared).toBeGreaterThan(RUNS * 0.7);
  }
);
