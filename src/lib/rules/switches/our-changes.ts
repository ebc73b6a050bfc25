import { offered, standardCoin, type Rulebook } from '../../engine';
import { OUR_CHANGES, type Named, type Pack } from '../../packs/pack';
import { PART_KINDS } from '../../packs/parts';
import type { Part } from '../../packs/parts/kind';
import { writtenInGame } from '../../packs/writing/copies';
import { canonical } from '../differences';
import { isVariant } from '.';
import { thingsOf, type ListKind } from './lists';

/* Edits made where things are listed. Each gives the rulebook's packs as they then stand. */

export interface Listed extends Named {
  kind: ListKind;
}

export type Figures = Record<string, unknown>;

function is({ kind, id }: Named): (other: Named) => boolean {
  return (other) => other.kind === kind && other.id === id;
}

function but<T extends Named>(named: Named, list: T[] = []): T[] {
  return list.filter((each) => !is(named)(each));
}

/** It stands last, so that it has the last word, and goes when nothing is left in it. */
function amended(packs: Pack[], amend: (ours: Pack) => Partial<Pack>): Pack[] {
  const old = packs.find(({ id }) => id === OUR_CHANGES) ?? {
    id: OUR_CHANGES,
    name: 'Our changes',
    parts: []
  };
  const { id, name, parts, off: _, ...edits } = { ...old, ...amend(old) };
  const held = Object.entries(edits).filter(([, value]) => Object.keys(value ?? {}).length > 0);
  const others = packs.filter((pack) => pack !== old);
  return held.length + parts.length > 0
    ? [...others, { id, name, parts, ...Object.fromEntries(held) }]
    : others;
}

/** The name of another rule that removes it. */
function removerOf(thing: Listed, { inForce }: Rulebook): string | undefined {
  return inForce.find(({ id, removes }) => !id.endsWith(OUR_CHANGES) && removes?.some(is(thing)))?.name;
}

/** Why it can be neither removed nor put back here. */
export function whyItIsFixed(thing: Listed, rulebook: Rulebook, isRemoved: boolean): string | undefined {
  const { kind, id } = thing;
  if (isRemoved) {
    const remover = kind !== 'class' && removerOf(thing, rulebook);
    return remover ? `Left out by “${remover}”` : undefined;
  }
  if (kind === 'coin' && standardCoin(rulebook).id === id) return 'Prices are told in it';
  const isNeeded = ['class', 'race', 'score', 'save'].includes(kind);
  return isNeeded && offered(thingsOf(kind, rulebook)).length === 1 ? 'The last one has to stay' : undefined;
}

function isLeftOut({ kind, id }: Listed, usual: Rulebook): boolean {
  return kind === 'class' && usual.classes.get(id)?.removed === true;
}

/** `usual` is the rulebook without these edits. A save needs a `successor`, to be rolled in its place. */
export function remove(packs: Pack[], thing: Listed, usual: Rulebook, successor?: string): Pack[] {
  const { kind, id } = thing;
  return amended(packs, ({ remove, restore, roles }) => ({
    remove: isLeftOut(thing, usual) ? remove : [...but(thing, remove), { kind, id }],
    restore: restore?.filter((each) => kind !== 'class' || each !== id),
    roles: successor ? { ...roles, [`save.${id}`]: successor } : roles
  }));
}

export function putBack(packs: Pack[], thing: Listed, usual: Rulebook): Pack[] {
  const { kind, id } = thing;
  return amended(packs, ({ remove, restore = [], roles = {} }) => ({
    remove: but(thing, remove),
    restore: isLeftOut(thing, usual) ? [...new Set([...restore, id])] : restore,
    roles: Object.fromEntries(Object.entries(roles).filter(([role]) => role !== `${kind}.${id}`))
  }));
}

/** `ids` is the whole list as it should stand. Only as much of it is kept as differs from the usual order. */
export function reorder(packs: Pack[], kind: ListKind, ids: string[], usual: Rulebook): Pack[] {
  const before = thingsOf(kind, usual).map(({ id }) => id);
  const first = ids.slice(0, ids.findLastIndex((id, place) => id !== before[place]) + 1);
  return amended(packs, ({ order = [] }) => ({
    order: [...order.filter((each) => each.kind !== kind), ...first.map((id) => ({ kind, id }))]
  }));
}

/** The group's own pack that defines it. A change goes straight into that, where the editor shows it too. */
export function homeOf(thing: Named, packs: Pack[]): Pack | undefined {
  return packs.findLast((pack) => !pack.off && !isVariant(pack) && pack.parts.some(is(thing)));
}

function usualFigures(thing: Listed, packs: Pack[], usual: Rulebook): Figures {
  const definition = thingsOf(thing.kind, usual).find(({ id }) => id === thing.id);
  if (!definition) return {};
  const money = { coins: usual.coins, standardCoin: standardCoin(usual).id };
  const parts = packs.flatMap((pack) => (pack.off ? [] : pack.parts));
  // A definition shows a part's own modifiers as one more feature.
  const written = parts.findLast(is(thing)) ?? writtenInGame(thing, usual);
  const { name, text } = definition;
  const copy = PART_KINDS[thing.kind]?.copy?.(definition, money);
  return { ...copy, name, text, ...(written?.modifiers ? { features: written.features } : {}) };
}

export function changeTo(thing: Named, packs: Pack[]): Figures {
  const {
    kind: _,
    id: __,
    ...figures
  } = packs.find(({ id }) => id === OUR_CHANGES)?.changes?.find(is(thing)) ?? thing;
  return figures;
}

/** Its fields, as a part that made it would have them. */
export function figuresOf(thing: Listed, packs: Pack[], usual: Rulebook): Figures {
  const own = homeOf(thing, packs)?.parts.find(is(thing));
  return { ...usualFigures(thing, packs, usual), ...own, ...changeTo(thing, packs) };
}

export function change(packs: Pack[], thing: Listed, figures: Figures, usual: Rulebook): Pack[] {
  const home = homeOf(thing, packs);
  if (home) {
    const parts = home.parts.map((part): Part => (is(thing)(part) ? { ...part, ...figures } : part));
    return packs.map((pack) => (pack === home ? { ...home, parts } : pack));
  }
  const before = usualFigures(thing, packs, usual);
  const all = { ...changeTo(thing, packs), ...figures };
  const differs = (key: string): boolean => key in all && canonical(all[key]) !== canonical(before[key]);
  // Without a short name of its own, a renamed thing would have one made from its name.
  const kept = Object.entries(all).filter(([key]) => differs(key) || (key === 'short' && differs('name')));
  const mine = kept.length > 0 ? [{ ...Object.fromEntries(kept), kind: thing.kind, id: thing.id }] : [];
  return amended(packs, ({ changes }) => ({ changes: [...but(thing, changes), ...mine] }));
}

export function undoChange(packs: Pack[], thing: Named): Pack[] {
  return amended(packs, ({ changes }) => ({ changes: but(thing, changes) }));
}
