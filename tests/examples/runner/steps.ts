import { amend, play, undo } from '../../../src/lib/engine/play/run';
import { Sheet } from '../../../src/lib/engine/sheet/sheet';
import { scripted } from '../../support/playing';
import { loadedDice, onlyKeys } from './checks';
import { known } from './expectations';
import { numberId, wareId } from './names';
import { placesCalled } from './places';
import { spellsToPrepare, spellToCast } from './spells';

const TIME = ['rounds', 'turns', 'hours', 'nights', 'days'];

function pick(step, keys) {
  return Object.fromEntries(keys.filter((key) => key in step).map((key) => [key, step[key]]));
}

function rollOf(kind, key) {
  return {
    takes: [key, 'dc'],
    options: ['deadly'],
    move: 'roll',
    args(step, table) {
      const sheet = new Sheet(table.rulebook, table.character);
      const stat = numberId(`${kind}.${step[key]}`, sheet);
      // A game may have the ability and no check for it, which the engine refuses.
      if (!sheet.stat(stat) && !(kind === 'check' && sheet.stat(step[key])))
        throw new Error(`Unknown ${key}: ${step[key]}`);
      return { stat, target: step.dc };
    }
  };
}

function attackWith({ ac, weapon }, { rulebook, character }) {
  if (!weapon) return { target: ac };
  const { attacks } = new Sheet(rulebook, character);
  const attack = attacks.find(({ item }) => item?.ware === wareId(weapon, rulebook));
  if (!attack) throw new Error(`Unknown weapon: ${weapon}`);
  return { target: ac, attack: attack.id };
}

/** The last column of a turning table stands for several sizes. B/X asks for `undead`, and a pack for `answer`. */
function undeadColumn(undead) {
  const hitDice = parseInt(undead);
  return {
    undead: hitDice >= 7 && hitDice <= 9 ? '7–9' : String(undead),
    answer: String(Math.min(hitDice, 9))
  };
}

/** A pack's moves carry a mark. */
function moveId(step, { moves }) {
  const move = WORDS[step.do]?.move ?? step.do;
  return !moves.has(move) && moves.has(`~${move}`) ? `~${move}` : move;
}

/**
 * For each `do`: the move (of the same name unless given), its arguments, the keys that are its options, and
 * the keys that answer questions, which have the same id unless `replies` words them.
 */
const WORDS = {
  damage: { takes: ['amount'], options: ['critical', 'surprise', 'nonlethal'] },
  'ability-damage': { answers: ['ability', 'amount'] },
  heal: { takes: ['amount'] },
  wait: { takes: TIME },
  rest: { takes: TIME, options: ['town'] },
  attack: {
    takes: ['ac', 'weapon'],
    options: ['foe', 'called'],
    answers: ['place'],
    replies: ({ place }) => ({ place: place && placesCalled(place)[0] }),
    args: attackWith
  },
  save: rollOf('save', 'save'),
  check: rollOf('check', 'ability'),
  skill: rollOf('skill', 'skill'),
  cast: {
    takes: ['level', 'spell', 'target'],
    options: ['power-up', 'metamagic'],
    answers: ['burn'],
    unsaid: { burn: false },
    args: spellToCast
  },
  prepare: { takes: ['spells', 'metamagic'], args: spellsToPrepare },
  'level-up': { answers: ['abilities', 'path', 'class'] },
  xp: { takes: ['amount'] },
  'turn-undead': { answers: ['undead'], replies: ({ undead }) => (undead ? undeadColumn(undead) : {}) },
  deed: { answers: ['name', 'ability', 'pips'] },
  milestone: { answers: ['name', 'ability'] },
  'suffer-crit': {
    answers: ['amount', 'multiplier'],
    replies: ({ amount, multiplier }) => ({ amount, multiplier: multiplier?.toString() })
  },
  'start-fight': {
    answers: ['surprised', 'foe-str'],
    replies: (step) => ({ surprised: step.surprised, strength: step['foe-str'] })
  },
  favour: { move: 'favour-class', answers: ['class'], replies: (step) => ({ 'favoured-class': step.class }) },
  stance: { answers: ['stance'] },
  bank: { answers: ['silver'] },
  resist: { answers: ['active', 'passive'] },
  'roll-table': { takes: ['table'] }
};

function playOnce(table, step, word, die) {
  const { rulebook, journal } = table;
  const { takes = [], options = [], answers = [] } = word;
  const move = moveId(step, rulebook);
  const replies = { ...word.unsaid, ...(word.replies?.(step) ?? pick(step, answers)), ...step.answers };
  // A move that is played again asks its questions again, and they have the same answers.
  table.replies = rulebook.amendments.has(move) ? { ...table.replies, ...replies } : replies;
  const answerer = scripted(table.replies, die);
  if (rulebook.amendments.has(move)) {
    const last = journal.at(-1);
    return last
      ? amend(rulebook, table.character, last, move, [], answerer)
      : { status: 'refused', reason: 'Nothing yet.' };
  }
  const args = { ...(word.args?.(step, table) ?? pick(step, takes)), ...step.args };
  const chosen = { ...pick(step, options), ...step.options };
  if (Object.keys(chosen).length > 0) args.options = chosen;
  return play(rulebook, table.character, { move, args }, [], answerer);
}

/** A move that only another rulebook has is left for the engine to refuse. */
export async function checkMoveIsKnown(step, { moves, amendments }) {
  const move = moveId(step, { moves });
  if (move !== 'undo' && !moves.has(move) && !amendments.has(move))
    await known(['moves', 'amendments'], move);
}

/** Any move or amendment can be a step by its id, with `args`, `options` and `answers` by question id. */
export function takeStep(table, step) {
  if (step.do === 'damage' && step.ability) return takeStep(table, { ...step, do: 'ability-damage' });
  const word = WORDS[step.do] ?? {};
  const { takes = [], options = [], answers = [] } = word;
  onlyKeys(
    step,
    ['do', 'dice', 'times', 'expect', 'args', 'options', 'answers', ...takes, ...options, ...answers],
    'the step'
  );

  const dice = loadedDice(step.dice);
  let result = {};
  for (let time = 0; time < (step.times ?? 1) && !result.refusal; time++) {
    if (step.do === 'undo') {
      const last = table.journal.pop();
      if (last) table.character = undo(table.character, last);
      else result = { refusal: 'There is nothing to undo.' };
      continue;
    }
    const played = playOnce(table, step, word, dice.die);
    if (played.status === 'refused') {
      result = { refusal: played.reason };
      continue;
    }
    table.character = played.character;
    table.journal.push(played.entry);
    result = played;
  }
  if (!result.refusal || step.expect?.result === 'refused') dice.expectAllUsed();
  return result;
}
