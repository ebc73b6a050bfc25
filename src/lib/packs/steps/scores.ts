import { isFilled, lasting, offered, raise, type Option, type Play } from '../../engine';
import { scoreOptions } from '../../games/common/creation';
import { dice, list, needed, signedWhole, word, yesOrNo } from '../fields';
import { isBlank } from '../formulas';
import type { StepContext } from './context';
import { stepKind, type StepKind } from './kind';

/* Steps that roll a new character's scores, and move them about. */

/** Even dice that always show 1 must come to an end. */
const MOST_TRIES = 20;
const MOST_ROLLS = 36;
/** The lowest and the highest of 3d6 together. */
const FLIPPED_FROM = 21;

function scoresInOrder({ rulebook, character }: Play): number[] {
  return offered(rulebook.scores).map(({ id }) => lasting(character, id));
}

function setScore(play: Play, id: string, value: number): void {
  raise(play, id, value - (play.character.base[id] === undefined ? 0 : lasting(play.character, id)));
}

/** Only the latest set stays among the lines that the player sees. */
function setInOrder(play: Play, values: number[]): void {
  const scores = offered(play.rulebook.scores);
  const { lines } = play.report;
  lines.splice(0, lines.length, ...lines.filter(({ text }) => !scores.some(({ name }) => name === text)));
  scores.forEach(({ id, name, min = 0 }, place) => {
    const score = Math.max(min, values[place] ?? lasting(play.character, id));
    setScore(play, id, score);
    play.say(name, { badge: String(score) });
  });
}

function rollSet(context: StepContext, amount: string | undefined, rolls = 0, least = -Infinity): void {
  const { play, about } = context;
  if (about.procedure !== 'create.dice' && isFilled(play.rulebook, 'create.dice'))
    return void play.emit('rollingScores', {});
  function rollOne(label: string): number {
    let score = context.roll(amount, label);
    for (let tries = 1; score < least && tries < MOST_TRIES; tries++) score = context.roll(amount, label);
    return score;
  }
  const names = offered(play.rulebook.scores).map(({ name }) => name);
  const count = Math.min(rolls, MOST_ROLLS);
  const labels =
    count > names.length ? Array.from({ length: count }, (_, at) => `Roll ${at + 1} of ${count}`) : names;
  const rolled: number[] = [];
  for (const label of labels) {
    rolled.push(rollOne(label));
    if (labels === names) play.say(label, { badge: String(rolled.at(-1)) });
  }
  const dropped = rolled.toSorted((one, other) => one - other).slice(0, rolled.length - names.length);
  for (const score of dropped) rolled.splice(rolled.indexOf(score), 1);
  if (dropped.length > 0) play.say(`Dropped: ${dropped.join(', ')}`);
  setInOrder(play, rolled);
}

/** The player gives the numbers to the scores, one at a time. Left to the app, each stays where it fell. */
function arrange(play: Play, numbers = scoresInOrder(play)): void {
  const left = [...numbers];
  const placed = offered(play.rulebook.scores)
    .slice(0, left.length)
    .map(({ id, name }) => {
      const options = [...new Set(left.toSorted((one, other) => other - one))].map((value) => ({
        id: String(value),
        name: String(value)
      }));
      const value = Number(
        play.choose(`place-${id}`, `Which number for ${name}?`, options, { suggested: String(left[0]) }).id
      );
      left.splice(left.indexOf(value), 1);
      return value;
    });
  setInOrder(play, placed);
}

/** The player keeps the scores, or takes the other set. Left to the app, the higher total wins. */
function chooseSet(play: Play, first: number[], second: number[]): void {
  const shorts = offered(play.rulebook.scores).map(({ short }) => short);
  const option = (id: string, name: string, values: number[]): Option & { values: number[] } => ({
    ...{ id, name, values },
    hint: values.map((value, place) => `${shorts[place]} ${value}`).join(', ')
  });
  const lead = second.reduce((total, value, place) => total + value - (first[place] ?? 0), 0);
  const sets = [option('first', 'As first rolled', first), option('second', 'The other set', second)];
  setInOrder(
    play,
    play.choose('set', 'Which scores?', sets, { suggested: lead > 0 ? 'second' : 'first' }).values
  );
}

/** A game's own swap gives way to a rule for placing. */
function mayPlace({ play, about }: StepContext): boolean {
  return about.procedure !== 'create.scores' || !isFilled(play.rulebook, 'create.placing');
}

export const scoreSteps: Record<string, StepKind> = {
  'roll-scores': stepKind({
    about: 'Rolls every score, in order.',
    fields: {
      amount: needed(dice('The dice for each')),
      rolls: dice('How many rolls to make, of which the best are kept in their order'),
      least: dice('A roll below this is made again'),
      arrange: yesOrNo('The player then places the rolls freely')
    },
    main: 'amount',
    sentence: [
      'roll {amount} for each score',
      ', keeping the best of {rolls} rolls',
      ', and again if it is below {least}',
      'and place them as you like{arrange}'
    ],
    example: 'roll scores: 3d6',
    run(context, { amount, rolls, least, arrange: freely }) {
      rollSet(context, amount, context.roll(rolls), isBlank(least) ? undefined : context.roll(least));
      if (freely && mayPlace(context)) arrange(context.play);
    }
  }),
  'assign-scores': stepKind({
    about: 'The player gives each score one of these numbers.',
    fields: { numbers: needed(list(signedWhole('One for each score'))) },
    main: 'numbers',
    sentence: ['share out {numbers} among the scores'],
    example: 'assign scores: [2, 1, 0]',
    run: ({ play }, { numbers = [] }) => arrange(play, numbers)
  }),
  'reroll-scores': stepKind({
    about: 'Rolls the whole set again. Without `while`, it does so once, and the player keeps either set.',
    fields: {
      amount: needed(dice('The dice for each, unless a rule has its own')),
      while: dice('They are rolled again for as long as this is not 0')
    },
    main: 'amount',
    sentence: ['roll another set of scores on {amount}', 'while {while}'],
    example: 'reroll scores: { amount: 3d6, while: str < 9 and dex < 9 }',
    run(context, { amount, while: test }) {
      const { play } = context;
      const first = scoresInOrder(play);
      if (isBlank(test)) {
        rollSet(context, amount);
        return chooseSet(play, first, scoresInOrder(play));
      }
      for (let sets = 1; sets < MOST_TRIES && context.roll(test) !== 0; sets++) {
        play.say(`Rolled again: ${scoresInOrder(play).join(', ')}`);
        rollSet(context, amount);
      }
    }
  }),
  'place-scores': stepKind({
    about: 'The player may move the rolled scores about.',
    fields: {
      how: needed(
        word(
          {
            freely: 'as you like',
            rolled: 'as they were rolled',
            reversed: 'from either end of the list',
            flipped: 'as rolled, or each taken from 21'
          },
          'In what way'
        )
      )
    },
    main: 'how',
    sentence: ['place the scores {how}'],
    example: 'place scores: freely',
    run(context, { how }) {
      const { play } = context;
      const rolled = scoresInOrder(play);
      if (!mayPlace(context)) return;
      if (how === 'freely') arrange(play);
      if (how === 'reversed') chooseSet(play, rolled, rolled.toReversed());
      if (how === 'flipped')
        chooseSet(
          play,
          rolled,
          rolled.map((score) => Math.max(0, FLIPPED_FROM - score))
        );
    }
  }),
  'swap-scores': stepKind({
    about: 'The player may swap one pair of scores.',
    fields: {},
    sentence: ['swap two scores, if you wish'],
    example: 'swap scores',
    run(context) {
      const { play } = context;
      if (offered(play.rulebook.scores).length < 2 || !mayPlace(context)) return;
      const asking = { yes: 'Swap two', no: 'Keep them', suggested: 'no' };
      if (!play.confirm('swap', 'Swap two scores?', asking)) return;
      const pair = play.chooseSeveral('swapped', 'Which two?', scoreOptions(play), 2);
      const values = pair.map(({ id }) => lasting(play.character, id)).reverse();
      pair.forEach(({ id }, place) => setScore(play, id, values[place] ?? 0));
      play.say(`Swapped ${pair.map(({ name }) => name).join(' and ')}`);
    }
  })
};
