import type { Character } from '../engine/character';
import { awardMark, type Award, type HandOut, type Portion } from '../engine/hand-out';
import { secondsIn } from '../engine/time';
import { newDatedId } from '../store/ids';
import type { Deed, Member, Party } from '../store/kinds/party';
import { split } from './shares';

const MOST_KEPT = 20;

/** Something that each of the characters named gets whole. */
export interface Lot {
  to: string[];
  each: Pick<Portion, 'items' | 'damage' | 'healing' | 'conditions' | 'awards'>;
}

/** A hand-out as the GM draws it up. XP and coins are totals, to be split among `sharers`. */
export interface HandOutDraft {
  sharers: Member[];
  xp: number;
  coins: Record<string, number>;
  lots: Lot[];
  /** Passes for the whole party. */
  time?: Portion['time'];
}

/** A retainer counts as one for XP, of which their own rules keep back a part, and has their agreed cut of coin. */
export function sharesOf({ shares, character }: Member): { xp: number; coin: number } {
  return shares ?? { xp: 1, coin: character.retainer?.share ?? 1 };
}

/** One member for each character: the latest scan, where two copies have diverged. */
export function distinct(members: Member[]): Member[] {
  const latestFirst = members.toSorted((one, other) => other.scannedAt - one.scannedAt);
  return members.filter(
    (member) => latestFirst.find(({ character }) => character.id === member.character.id) === member
  );
}

interface Division {
  portions: Portion[];
  /** What did not divide evenly. */
  left: Portion;
}

export function divide(party: Party, { sharers, xp, coins, lots, time }: HandOutDraft): Division {
  const portions = new Map<string, Portion>();
  const left: Portion = {};

  function portionOf(to: string): Portion {
    const portion = portions.get(to) ?? { to };
    portions.set(to, portion);
    return portion;
  }

  function shareOut(total: number, by: 'xp' | 'coin', add: (portion: Portion, amount: number) => void): void {
    const shared = split(
      total,
      sharers.map((member) => sharesOf(member)[by])
    );
    for (const [place, { character }] of sharers.entries()) {
      const amount = shared.amounts[place];
      if (amount) add(portionOf(character.id), amount);
    }
    if (shared.left > 0) add(left, shared.left);
  }

  shareOut(xp, 'xp', (portion, amount) => (portion.xp = amount));
  for (const [coin, total] of Object.entries(coins)) {
    shareOut(total, 'coin', (portion, amount) => (portion.coins = { ...portion.coins, [coin]: amount }));
  }
  for (const { to, each } of lots) for (const id of to) addLot(portionOf(id), each);
  if (time) for (const { character } of party.members) portionOf(character.id).time = time;
  return { portions: [...portions.values()], left };
}

function addLot(portion: Portion, { items, damage, healing, conditions, awards }: Lot['each']): void {
  if (damage) portion.damage = (portion.damage ?? 0) + damage;
  if (healing) portion.healing = (portion.healing ?? 0) + healing;
  if (items) portion.items = [...(portion.items ?? []), ...items];
  if (conditions) portion.conditions = [...(portion.conditions ?? []), ...conditions];
  if (awards) portion.awards = [...(portion.awards ?? []), ...awards];
}

/** Keeps the hand-out with the party. Time that the turn tracker has not counted yet moves its clock on. */
export function issue(party: Party, draft: HandOutDraft, round: number): HandOut {
  const handOut = { id: newDatedId(), from: party.name, portions: divide(party, draft).portions };
  party.handOuts = [handOut, ...party.handOuts].slice(0, MOST_KEPT);
  const seconds = draft.time ? secondsIn(draft.time.span, round) : 0;
  party.elapsed += Math.max(0, seconds - party.untold);
  party.untold = Math.max(0, party.untold - seconds);
  return handOut;
}

/** Those whose last scan shows that they have been rewarded for the deed. */
export function doersOf(party: Party, deed: Deed): Character[] {
  const everyone = distinct(party.members).map(({ character }) => character);
  return everyone.filter(({ received }) => received.includes(awardMark(awardFor(deed))));
}

/** All that a code may say of a deed. Its name stays secret unless the GM tells it. */
export function awardFor({ id, name, ability, pips }: Deed, { tellsName = false } = {}): Award {
  return { id, kind: 'deed', data: { ability, pips }, ...(tellsName && { name }) };
}
