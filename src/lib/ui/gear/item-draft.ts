import { TraitsSchema, type MagicItem, type Traits } from '$lib/engine/wares';
import { request } from '$lib/engine/core';
import { isDormant } from '$lib/engine/disguise';
import type { Modifier } from '$lib/engine/modifier';
import type { Request } from '$lib/engine/move';
import type { Rulebook } from '$lib/engine/rulebook';
import type { Gear } from '$lib/engine/sheet/gear';
import { sameJson } from '$lib/engine/values';
import * as v from 'valibot';
import { named, readItem, type TypedItem } from './typed-item';

/** What the form of an item holds. */
export interface ItemDraft {
  name: string;
  count: number;
  ware?: string;
  traits: Traits;
  added: Modifier[];
}

function without(traits: Traits, unwanted: (key: string, value: unknown) => boolean): Traits {
  return Object.fromEntries(Object.entries(traits).filter(([key, value]) => !unwanted(key, value)));
}

/** What is not known of the item stays out of the form, and so is neither shown nor changed. */
export function draftOf(item: Gear | undefined): ItemDraft {
  const all = v.parse(TraitsSchema, item ?? {});
  const unknown = all.secret ? /^(bonus|modifiers|curse|powers|refill|secret)$/ : /^(bonus|modifiers|curse)$/;
  const traits = all.secret || isDormant(all) ? without(all, (key) => unknown.test(key)) : all;
  return { name: item?.name ?? '', count: item?.count ?? 1, ware: item?.ware, traits, added: [] };
}

function traitsIn({ ware, traits }: TypedItem): Traits {
  return { ...v.parse(TraitsSchema, structuredClone(ware) ?? {}), ...traits };
}

/** Fills in what the new name says. A field of which both names say the same keeps what it holds. */
export function renamed(draft: ItemDraft, name: string, rulebook: Rulebook): ItemDraft {
  const [before, after] = [readItem(draft.name, rulebook), readItem(name, rulebook)];
  const [was, is] = [traitsIn(before), traitsIn(after)];
  const differs = (key: string): boolean => !sameJson(Reflect.get(was, key), Reflect.get(is, key));
  return {
    ...draft,
    name,
    count: before.count === after.count ? draft.count : (after.count ?? 1),
    ware: after.ware?.id,
    traits: { ...without(draft.traits, differs), ...without(is, (key) => !differs(key)) }
  };
}

function traitsOf({ traits, added }: ItemDraft): Traits {
  return added.length > 0 ? { ...traits, modifiers: [...(traits.modifiers ?? []), ...added] } : traits;
}

/** The catalogue's item of the name that was typed, with any charges, unless the player has said what it does. */
export function findIn(catalogue: MagicItem[], draft: ItemDraft, rulebook: Rulebook): MagicItem | undefined {
  const typed = readItem(draft.name, rulebook);
  const { name, ware } = typed;
  const { secret, figures, powers = [], curse } = typed.traits;
  const isOwn = ware ?? curse ?? powers.some(({ dice, lasts }) => dice ?? lasts);
  const entry = named(catalogue, secret?.name ?? name);
  // An empty field of the form is null or blank.
  const filled = without(
    traitsOf(draft),
    (_, value) => value === undefined || value === null || value === ''
  );
  if (!entry || isOwn || !sameJson(filled, traitsIn(typed))) return undefined;
  return figures?.charges ? { ...entry, charges: String(figures.charges) } : entry;
}

export function adding(draft: ItemDraft, rulebook: Rulebook, catalogue: MagicItem[] = []): Request {
  const entry = findIn(catalogue, draft, rulebook);
  const disguised = draft.traits.secret !== undefined;
  if (entry)
    return request('find-item', { entry, disguised, ...(draft.count > 1 && { count: draft.count }) });
  const ware = rulebook.wares.get(draft.ware ?? '') ?? {};
  const own = without(
    traitsOf(draft),
    (key, value) => value === undefined || sameJson(value, Reflect.get(ware, key))
  );
  const { name } = readItem(draft.name, rulebook);
  return request('add-item', { ...own, name, count: draft.count, ...(draft.ware && { ware: draft.ware }) });
}

export function changing(draft: ItemDraft, item: Gear): Request {
  // A trait that was taken away is named, so that the move takes it away too.
  const gone = Object.fromEntries(Object.keys(draftOf(item).traits).map((key) => [key, undefined]));
  const changes = { ...gone, ...traitsOf(draft), name: draft.name.trim(), count: draft.count };
  // What is added to an unknown thing joins what it has in secret.
  if (item.modifiers && !draftOf(item).traits.modifiers && changes.modifiers)
    changes.modifiers = [...item.modifiers, ...changes.modifiers];
  return request('edit-item', { item: item.id, changes });
}
