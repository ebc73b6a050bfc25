import * as v from 'valibot';
import type { Asker } from '../dice/asking';
import type { Option } from '../dice/questions';
import { rollFormula } from '../dice/roll';
import type { ItemType, MagicItem, Power, ScrollSpells } from './wares';
import { disguised } from './disguise';
import { offered } from './edits';
import { GoodsSchema, type Goods } from './hand-out';
import type { Rulebook } from './rulebook';
import { byName } from './words';

function asMagicItem({ id, name, category, looks, text }: ItemType): MagicItem {
  return { id, name, category, text, looks: looks ?? 'Strange thing', wares: [id] };
}

/** The rulebook's catalogues, and those of its wares that are not for sale. */
export async function magicItemsOf({ inForce, wares }: Rulebook): Promise<MagicItem[]> {
  const catalogues = await Promise.all(inForce.flatMap((rule) => rule.magicItems?.() ?? []));
  const own = offered(wares).filter(({ unsold }) => unsold);
  const all = [...catalogues.flatMap((each) => each.default), ...own.map(asMagicItem)];
  return [...new Map(all.map((item) => [item.id, item])).values()];
}

export interface Finding {
  /** It passes for what it looks like. */
  disguised?: boolean;
  /** The player says which ware it is and which spells it holds, in place of the dice. */
  told?: boolean;
}

function choose<T extends Option>(asker: Asker, id: string, prompt: string, from: T[]): T | undefined {
  if (from.length < 2) return from[0];
  const options = from.map(({ id, name, hint }) => ({ id, name, hint }));
  const chosen = asker.ask({ kind: 'choice', id, prompt, options, suggested: from[0]?.id });
  return from.find((each) => each.id === chosen);
}

function wareOf(item: MagicItem, { wares }: Rulebook, asker: Asker, told: boolean): ItemType | undefined {
  const kinds = (item.wares ?? []).flatMap((id) => wares.get(id) ?? []);
  if (told) return choose(asker, 'ware', `${item.name}: of which kind?`, [...new Set(kinds)]);
  return kinds[kinds.length > 1 ? asker.die(kinds.length, `${item.name}, kind`) - 1 : 0];
}

/** The lowest level at which any class casts the spells of this level on this list. */
function casterLevel({ classes }: Rulebook, list: string, spellLevel: number): number {
  const levels = [...classes.values()]
    .filter(({ casting }) => casting?.list === list)
    .map(({ casting }) => (casting?.slots ?? []).findIndex((row) => row[spellLevel]) + 1)
    .filter((level) => level > 0);
  return levels.length > 0 ? Math.min(...levels) : Math.max(1, spellLevel * 2 - 1);
}

function spellsOn(scroll: ScrollSpells, rulebook: Rulebook, asker: Asker, told: boolean): Power[] {
  const { count, lists, levels } = scroll;
  const open = told ? [...new Set(lists)] : [lists[asker.pick(lists.length) - 1] ?? ''];
  const spells = offered(rulebook.spells)
    .flatMap(({ id, name, levels }) => {
      const list = open.find((each) => levels[each] !== undefined) ?? '';
      const level = levels[list];
      return level === undefined ? [] : [{ id, name, list, level, hint: `Level ${level}, ${list}` }];
    })
    .sort(byName);
  const draw = (): (typeof spells)[number] | undefined => {
    if (told || spells.length === 0) return choose(asker, 'spell', 'Which spell is on it?', spells);
    const face = asker.die(levels.at(-1) ?? 1, 'Spell level');
    const wanted = levels.findIndex((upTo) => face <= upTo) + 1;
    const away = Math.min(...spells.map(({ level }) => Math.abs(level - wanted)));
    const nearest = spells.filter(({ level }) => Math.abs(level - wanted) === away);
    return nearest[asker.pick(nearest.length) - 1];
  };
  return Array.from({ length: count }, draw).flatMap((spell) =>
    spell
      ? {
          name: spell.name,
          spell: spell.id,
          level: casterLevel(rulebook, spell.list, spell.level),
          once: true
        }
      : []
  );
}

/** One find of a catalogue's item, with its dice rolled and all its traits spelled out. */
export function goodsOf(item: MagicItem, rulebook: Rulebook, asker: Asker, finding: Finding = {}): Goods {
  const { told = false } = finding;
  const roll = (dice: string, label: string): number =>
    rollFormula(dice, (sides) => asker.die(sides, `${item.name}, ${label}`)).total;
  const ware = wareOf(item, rulebook, asker, told);
  const powers = item.spells && spellsOn(item.spells, rulebook, asker, told);
  const tags = [...new Set([...(ware?.tags ?? []), ...(item.tags ?? [])])];
  const goods = v.parse(GoodsSchema, {
    ...ware,
    ...item,
    ...(ware && { ware: ware.id }),
    ...(ware && item.named && { name: item.named.replace('*', ware.name) }),
    ...(ware?.weapon && item.weapon && { weapon: { ...ware.weapon, ...item.weapon } }),
    ...(tags.length > 0 && { tags }),
    ...(powers && { powers }),
    ...(powers?.length === 1 && { name: `Scroll of ${powers[0]?.name}` }),
    ...(item.charges && { figures: { ...ware?.figures, charges: roll(item.charges, 'charges') } }),
    count: item.count ? roll(item.count, 'how many') : 1
  });
  return finding.disguised ? disguised(goods, item.looks ?? ware?.name ?? item.category, rulebook) : goods;
}
