import type { ItemType, Traits } from './wares';

/**
 * A thing that is not identified is stored as what it passes for, with the truth under `secret`. Whatever reads
 * its name, text or ware therefore shows the disguise, and only the GM's screens read further.
 */

type Thing = Traits & { name: string; ware?: string };

/** `thing` has its ware's traits spelled out, since a ware that would give it away is hidden too. */
export function disguised<T extends Thing>(
  thing: T,
  looks: string,
  { wares }: { wares: ReadonlyMap<string, ItemType> }
): T {
  if (thing.secret) return { ...thing, name: looks };
  const { name, text, tags = [], curse } = thing;
  const ware = wares.get(thing.ware ?? '');
  const isPlain = ware && ware.name !== name && !ware.looks && !ware.powers && !ware.bonus && !ware.curse;
  const telling = isPlain ? [] : tags.filter((tag) => tag.startsWith('spell:'));
  return defined({
    ...thing,
    name: looks,
    text: isPlain ? ware.text : undefined,
    ware: isPlain ? ware.id : undefined,
    tags: thing.tags?.filter((tag) => !telling.includes(tag)),
    curse: curse === 'known' ? 'hidden' : curse,
    secret: defined({
      name,
      text,
      ware: isPlain ? undefined : thing.ware,
      tags: telling.length > 0 ? telling : undefined
    })
  });
}

export function identified<T extends Thing>(thing: T): T {
  const { name = thing.name, text = thing.text, ware = thing.ware, tags } = thing.secret ?? {};
  return defined({
    ...thing,
    ...{ name, text, ware },
    tags: tags ? [...(thing.tags ?? []), ...tags] : thing.tags,
    curse: thing.curse === 'hidden' ? 'known' : thing.curse,
    secret: undefined
  });
}

/** For the GM's eyes only: "Green flask (Potion of Healing)". */
export function truthInWords({ name, secret, curse }: Thing): string {
  const truth = [secret?.name, curse === 'hidden' && !/cursed/i.test(secret?.name ?? '') && 'cursed'];
  return truth.some(Boolean) ? `${name} (${truth.filter(Boolean).join(', ')})` : name;
}

/** Whether its bonus and modifiers are still unfelt. They neither show nor count until then. */
export function isDormant({ secret, curse }: Traits): boolean {
  return curse === 'hidden' || (secret !== undefined && !secret.tried);
}

function defined<T extends object>(thing: T): T {
  return Object.fromEntries(Object.entries(thing).filter(([, value]) => value !== undefined)) as T;
}
