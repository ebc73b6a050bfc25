import * as v from 'valibot';
import type { Character } from '../engine/character';
import { GoodsSchema, HandOutSchema, type Goods, type HandOut } from '../engine/hand-out';
import type { Outcome } from '../engine/move';
import { newDatedId } from '../store/ids';
import { readJournal } from '../store/journal';

const ENTRIES_SEARCHED = 500;

/** An item or a ware with every trait that it has, and nothing of where it was kept. */
export function asGoods(thing: object, count: number): Goods {
  return v.parse(GoodsSchema, { ...thing, count });
}

export function giftOf(giver: Character, coins: Record<string, number>, goods: Goods | undefined): HandOut {
  const given = Object.entries(coins).filter(([, count]) => count > 0);
  const portion = { coins: Object.fromEntries(given), items: goods ? [goods] : [] };
  return { id: newDatedId(), from: giver.name, giver: giver.id, portions: [portion] };
}

/** What a move has for an ally. One journal entry always gives the same hand-out, so nobody takes it twice. */
export function aidOf(
  giver: Character,
  { id, at, outcome }: { id: string; at: number; outcome: Outcome }
): HandOut {
  return {
    id: newDatedId(at, id.slice(0, 4)),
    from: giver.name,
    giver: giver.id,
    portions: [{ aid: outcome.aid }]
  };
}

/** Newest first. The journal keeps each gift, so closing its code too soon loses nothing. */
export async function giftsGiven(giver: Character): Promise<HandOut[]> {
  const entries = await readJournal(giver.id, { limit: ENTRIES_SEARCHED });
  return entries.flatMap((entry) => {
    if (entry.kind !== 'move' || entry.undone) return [];
    if (entry.outcome.aid && !entry.together) return [aidOf(giver, entry)];
    if (entry.request.move !== 'give') return [];
    const args = v.safeParse(v.object({ gift: HandOutSchema }), entry.request.args);
    return args.success ? [args.output.gift] : [];
  });
}
