import type { ItemCounter } from '../content';
import { offered } from '../edits';
import type { Rulebook } from '../rulebook';
import type { Gear } from '../sheet/gear';
import { clamp, LARGEST } from '../values';
import { gearNamed, itemNamed } from './items';
import type { Play } from './play';

/** The figure that holds a counter's value once it has moved. The figure of its own id stays the maximum. */
function currentFigure({ id }: ItemCounter): string {
  return `${id}.now`;
}

/** No value where the item has no such counter. Any item can have one that counts up. */
export function itemCounter(
  item: Gear,
  counter: ItemCounter,
  { wares }: Rulebook
): { value?: number; max?: number } {
  const max = wares.get(item.ware ?? '')?.figures?.[counter.id] ?? item.figures?.[counter.id];
  const value = item.figures?.[currentFigure(counter)] ?? (counter.countsUp ? 0 : max);
  return { value: value && Math.min(value, max ?? value), max };
}

/** The counters that an item has something to show for. */
export function countersOn(
  item: Gear,
  rulebook: Rulebook
): (ItemCounter & { value: number; max?: number })[] {
  return offered(rulebook.itemCounters).flatMap((counter) => {
    const { value = 0, max } = itemCounter(item, counter, rulebook);
    return max !== undefined || value > 0 ? [{ ...counter, value, max }] : [];
  });
}

/** Gives the value that it comes to, within its limits. */
export function setItemCounter(play: Play, itemId: number, counter: ItemCounter, value: number): number {
  const item = gearNamed(play, itemId);
  const held = clamp(Math.trunc(value), 0, itemCounter(item, counter, play.rulebook).max ?? LARGEST);
  itemNamed(play, itemId).figures = { ...item.figures, [currentFigure(counter)]: held };
  return held;
}

export function refillItemCounters(play: Play, when: ItemCounter['refill']): void {
  for (const counter of play.rulebook.itemCounters.values()) {
    if (counter.refill === when)
      for (const item of play.character.items) delete item.figures?.[currentFigure(counter)];
  }
}
