import { delayOf, stretchesFor, timeLived } from '../engine/catching-up';
import { isDead, type Character, type Effect } from '../engine/character';
import { portionFor, type Passing, type Rest } from '../engine/hand-out';
import type { Rulebook } from '../engine/rulebook';
import { HOUR, timeInWords } from '../engine/time';
import { sum } from '../engine/values';
import type { Member, Party } from '../store/kinds/party';

/*
 * The party has one clock, `elapsed`. Each member notes how much of it their copy has `reached`, and is owed
 * the rest. Cards run their timers down by what is owed, and a hand-out has the phone pass it.
 */

const DAWN = 8 * HOUR;
const MOST_RESTS = 20;
const USUAL_ROUND = 10;

/** In seconds. A party has no rulebook before its first scan. */
export function roundIn(rulebook: Rulebook | undefined): number {
  return rulebook?.game.round ?? USUAL_ROUND;
}

/** "3 rounds", or for a long while "2 turns". */
export function roundsInWords(rounds: number, rulebook: Rulebook | undefined): string {
  const round = roundIn(rulebook);
  return timeInWords(rounds * round, round);
}

export function letTimePass(party: Party, seconds: number): void {
  party.elapsed += seconds;
  party.untold += seconds;
}

export function letPartyRest(party: Party, rest: Omit<Rest, 'from'>): void {
  party.rests = [...party.rests, { ...rest, from: party.elapsed }].slice(-MOST_RESTS);
  letTimePass(party, rest.seconds);
}

export function secondsOwed(party: Party, member: Member): number {
  return isDead(member.character) ? 0 : Math.max(0, party.elapsed - member.reached);
}

/** The party's time in the character's own reckoning, if any is owed. */
export function passingFor(party: Party, member: Member): Passing | undefined {
  if (secondsOwed(party, member) === 0) return undefined;
  const offset = timeLived(member.character) - member.reached;
  const rests = party.rests
    .filter(({ from, seconds }) => from + seconds > member.reached)
    .map((rest) => ({ ...rest, from: rest.from + offset }));
  return { until: party.elapsed + offset, ...(rests.length > 0 && { rests }), starts: member.starts };
}

export function clockOf({ began = DAWN, elapsed }: Party): number {
  return Math.max(0, began + elapsed);
}

/** The party's day and hour are those of whichever member is latest. They never go back. */
export function keepUpWith(party: Party, { character, reached }: Member): void {
  party.began = Math.max(party.began ?? -Infinity, character.clock - reached);
}

/** A condition from a hand-out began when the GM sent it, which the phone's clock knows. */
function wasHandedOut(party: Party, before: Character, after: Character, effect: Effect): boolean {
  return party.handOuts.some(
    (handOut) =>
      after.received.includes(handOut.id) &&
      !before.received.includes(handOut.id) &&
      portionFor(handOut, after.id)?.conditions?.some(({ id }) => id === effect.condition)
  );
}

/**
 * Where a later copy of a member stands. Time that its player has passed counts towards what was owed, and any
 * more is their own. A timer that the GM sees for the first time starts now, and not in the time still owed.
 */
export function placeInTime(
  party: Party,
  member: Member,
  after: Character
): Pick<Member, 'reached' | 'starts'> {
  const before = member.character;
  if (isDead(before)) return { reached: party.elapsed, starts: undefined };
  const now = timeLived(after);
  const reached = Math.min(member.reached + now - timeLived(before), Math.max(party.elapsed, member.reached));
  const starts = after.effects.flatMap((effect) => {
    if (effect.left === undefined && effect.tick === undefined) return [];
    const known = before.effects.find(({ id }) => id === effect.id);
    const isNew = known
      ? (effect.left ?? 0) > (known.left ?? 0)
      : !wasHandedOut(party, before, after, effect);
    const start = isNew ? now + party.elapsed - reached : (member.starts?.[effect.id] ?? now);
    return start > now ? [[effect.id, start]] : [];
  });
  return { reached, starts: starts.length > 0 ? Object.fromEntries(starts) : undefined };
}

export function withGmsChanges({ character, working = character, jottings }: Member): Character {
  return { ...working, pools: { ...working.pools, ...jottings.pools } };
}

interface RunDown {
  character: Character;
  /** The timers that have run out on the way. */
  ended: Effect[];
}

/** Only timers move. What they do, and what a rest gives, is for the player's phone to roll. */
export function runDown(party: Party, member: Member): RunDown {
  const copy = withGmsChanges(member);
  const passing = passingFor(party, member);
  if (!passing || isDead(copy)) return { character: copy, ended: [] };

  const passed = Math.max(0, passing.until - timeLived(copy));
  const rested = sum(stretchesFor(copy, passing).map(({ rest }) => rest?.seconds ?? 0));
  const effects = copy.effects.map((effect) => {
    if (effect.left === undefined) return effect;
    const spent = effect.rest ? rested : passed - delayOf(effect, copy, passing);
    return { ...effect, left: Math.max(0, effect.left - spent) };
  });
  return {
    character: {
      ...copy,
      clock: copy.clock + passed,
      effects: effects.filter(({ left }) => left !== 0)
    },
    ended: effects.filter(({ left }) => left === 0)
  };
}

/** The character as the GM sees it: with the GM's own changes, and at the party's time. */
export function asItStands(party: Party, member: Member): Character {
  return runDown(party, member).character;
}

/** Keeps what the GM has made of `asItStands`, which holds the jotted figures. */
export function putWorking(member: Member, character: Character): void {
  member.working = character;
  member.jottings.pools = {};
}
