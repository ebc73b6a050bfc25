import * as v from 'valibot';
import {
  asCastBy,
  clamp,
  Count,
  Id,
  listOf,
  ruleState,
  tagged,
  type Facts,
  type KnownSpell,
  type Sheet
} from '../../engine';
import { domainsOf, hasDomains, isDomainSpell } from './domains';
import { slotLevel } from './metamagic';

/** Which spell is in which slot. */

export const SPELL_LEVELS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];

/** One slot with a spell in it. `level` is the slot's, and `domain` says that it was chosen for the domain slot. */
const PreparedSchema = v.object({
  spell: Id,
  caster: Id,
  level: Count,
  spent: v.boolean(),
  metamagic: v.optional(Id),
  domain: v.optional(v.boolean())
});
export type Prepared = v.InferOutput<typeof PreparedSchema>;

export const memory = ruleState(
  'srd35-slots',
  v.object({
    prepared: listOf(PreparedSchema),
    /** The player has seen that slots are open. */
    told: v.optional(v.boolean()),
    /** When the last quarter hour of preparing ended, while no spell has been cast since. */
    studiedUntil: v.optional(v.number())
  }),
  { prepared: [] }
);

/** One class's slots of one spell level. */
export interface Slots {
  caster: string;
  level: number;
  /** How many have not been used today. */
  left: number;
  ordinary: Prepared[];
  domain?: Prepared;
  /** How many ordinary slots have nothing in them. */
  open: number;
  domainOpen: boolean;
}

export function slotPool(caster: string, level: number): string {
  return `slots.${caster}.${level}`;
}

export function prepares(facts: Facts, caster: string): boolean {
  return !tagged(facts.rulebook.classes.get(caster), 'spontaneous');
}

/** A known spell as each of the character's classes and domains has it. */
export function waysToCast(sheet: Sheet, id: string): KnownSpell[] {
  const spell = sheet.rulebook.spells.get(id);
  if (!spell) return sheet.spells.filter((own) => own.id === id);
  return sheet.casters
    .filter(({ knows }) => knows === 'list' || sheet.character.spells.includes(id))
    .flatMap((caster) => asCastBy(caster, spell) ?? []);
}

/** The ways in which a slot could hold its spell. A forgotten spell or feat has none. */
export function waysFrom(sheet: Sheet, { spell, caster, level, metamagic }: Prepared): KnownSpell[] {
  if (metamagic && !sheet.has(metamagic)) return [];
  return waysToCast(sheet, spell).filter(
    (way) => way.caster.id === caster && slotLevel(way, metamagic) <= level
  );
}

export function filled({ ordinary, domain }: Pick<Slots, 'ordinary' | 'domain'>): Prepared[] {
  return domain ? [...ordinary, domain] : ordinary;
}

export function waiting(slots: Pick<Slots, 'ordinary' | 'domain'>): Prepared[] {
  return filled(slots).filter(({ spent }) => !spent);
}

/** A choice that no slot can hold, after a lost level or a lowered score, is left out until one can. */
export function slotsOf(
  sheet: Sheet,
  caster: string,
  level: number,
  prepared: readonly Prepared[] = sheet.state(memory).prepared
): Slots {
  const { value: left = 0, max = 0 } = sheet.pool(slotPool(caster, level)) ?? {};
  const domainSlot = hasDomains(caster) && level > 0 && max > 0;
  const room = max - Number(domainSlot);

  const chosen = prepared.filter((slot) => slot.caster === caster && slot.level === level);
  const ofClass = chosen.filter((slot) => waysFrom(sheet, slot).some((way) => !isDomainSpell(way)));
  const ofDomain = domainSlot ? chosen.filter((slot) => waysFrom(sheet, slot).some(isDomainSpell)) : [];
  // A spell of both lists goes to the domain slot only if it was chosen for it, or there is no other room.
  const domain =
    ofDomain.find((slot) => slot.domain || !ofClass.includes(slot)) ??
    (ofClass.length > room ? ofDomain.at(-1) : undefined);
  const ordinary = ofClass.filter((slot) => slot !== domain).slice(0, room);

  const unused = left - waiting({ ordinary, domain }).length;
  const domainOpen = domainSlot && !domain && unused > 0 && domainsOf(sheet).length > 0;
  const open = clamp(unused - Number(domainOpen), 0, room - ordinary.length);
  return { caster, level, left, ordinary, domain, open, domainOpen };
}

const slotsBySheet = new WeakMap<Sheet, Slots[]>();

/** Every level of every class that has slots, lowest first. Each spell on the Magic page asks, so it is kept. */
export function allSlots(sheet: Sheet): Slots[] {
  const slots =
    slotsBySheet.get(sheet) ??
    SPELL_LEVELS.flatMap((level) =>
      sheet.classes
        .filter((held) => sheet.value(`${slotPool(held.class.id, level)}.max`) > 0)
        .map((held) => slotsOf(sheet, held.class.id, level))
    );
  slotsBySheet.set(sheet, slots);
  return slots;
}
