import {
  atLevel,
  changePool,
  counted,
  sum,
  type Cast,
  type Facts,
  type KnownSpell,
  type MoveOption,
  type Play,
  type PoolDefinition,
  type Rule,
  type Sheet,
  type SpellPrice
} from '../../engine';
import { feats } from './data/feats';
import {
  memory,
  openSlots,
  prepare,
  prepareOne,
  prepares,
  slotPool,
  TOP_LEVEL,
  waiting,
  type Prepared
} from './preparing';

/** What a class can cast in place of any prepared spell of the same level. */
const ALWAYS_READY: Record<string, RegExp> = {
  cleric: /(cure|inflict)-\w+-wounds/,
  druid: /^summon-natures-ally/
};

function pools({ classes }: Facts): PoolDefinition[] {
  const casting = classes.filter((held) => held.class.casting?.slots);
  const slots = casting.flatMap(({ class: { id, name, casting: { slots } = {} }, level }) =>
    (atLevel(slots, level) ?? []).map((_, spellLevel): PoolDefinition => ({
      id: slotPool(id, spellLevel),
      name: casting.length > 1 ? `${name} level ${spellLevel} slots` : `Level ${spellLevel} slots`,
      max: (sheet) => sheet.casters.find((caster) => caster.id === id)?.slots?.[0]?.[spellLevel] ?? 0,
      source: 'Class and ability',
      refill: 'night'
    }))
  );
  const sums = slots.map(({ id }) => id);
  const max = (sheet: Sheet): number => sum(sums.map((id) => sheet.value(`${id}.max`)));
  return slots.length > 0
    ? [{ id: 'spells', name: 'Spells', role: 'magic', max, source: 'Slots of every level', sums }, ...slots]
    : [];
}

/** The lowest level, from the one given, that has a slot with nothing in it. */
function lowestOpen(sheet: Sheet, caster: string, from: number): number | undefined {
  for (let level = from; level <= TOP_LEVEL; level++) if (openSlots(sheet, caster, level) > 0) return level;
  return undefined;
}

/** The prepared slots that could pay for a spell: its own, or else any that the class may trade for it. */
function holding(sheet: Sheet, { id, caster, level }: KnownSpell): { own: Prepared[]; traded: Prepared[] } {
  const slots = waiting(sheet.state(memory).prepared, caster.id, level);
  const left = sheet.value(slotPool(caster.id, level));
  return {
    own: slots.filter(({ spell }) => spell === id).slice(0, left),
    traded: left > 0 && ALWAYS_READY[caster.id]?.test(id) ? slots : []
  };
}

function spellPrice(spell: KnownSpell, sheet: Sheet): SpellPrice {
  const { own, traded } = holding(sheet, spell);
  if (own.length > 0)
    return { text: `Level ${spell.level}, ${own.length} prepared`, ready: true, prepared: true };
  const open = lowestOpen(sheet, spell.caster.id, spell.level);
  const prepared = prepares(sheet, spell.caster.id);
  if (open === spell.level)
    return {
      text: counted(openSlots(sheet, spell.caster.id, open), prepared ? 'open slot' : 'slot'),
      ready: true
    };
  if (traded.length > 0) return { text: 'In place of another', ready: true };
  if (open !== undefined) return { text: `A slot of level ${open}`, ready: true };
  return { text: prepared ? 'Not prepared' : 'No slots', ready: false };
}

function spendPrepared(play: Play, { spell, caster, level }: Prepared): void {
  const slot = waiting(play.state(memory).prepared, caster, level).find((each) => each.spell === spell);
  if (slot) slot.spent = true;
  changePool(play, slotPool(caster, level), -1);
}

function giveUp(play: Play, slots: Prepared[]): void {
  const options = play.sheet.spells.flatMap(({ id, name }) =>
    slots
      .filter(({ spell }) => spell === id)
      .slice(0, 1)
      .map((slot) => ({ id, name, slot }))
  );
  spendPrepared(play, play.choose('give-up', 'In place of which spell?', options).slot);
}

function pay(play: Play, { spell, options, paid }: Cast): void {
  if (paid || !spell.caster.slots) return;
  const { sheet } = play;
  const raise = feats.find(({ id }) => id === options.metamagic)?.raises ?? 0;
  const {
    own: [own],
    traded
  } = raise > 0 ? { own: [], traded: [] } : holding(sheet, spell);
  const open = lowestOpen(sheet, spell.caster.id, spell.level + raise);
  if (own) spendPrepared(play, own);
  else if (open !== spell.level && traded.length > 0) giveUp(play, traded);
  else if (open !== undefined) changePool(play, slotPool(spell.caster.id, open), -1);
  else if (raise === 0 && prepares(sheet, spell.caster.id))
    play.refuse(`${spell.name} is not prepared, and no slot is open for it.`);
  else play.refuse(`No slot of level ${spell.level + raise} or higher is open until a night’s rest.`);
}

function metamagic(sheet: Sheet): MoveOption[] {
  const choices = feats
    .filter(({ id, raises }) => raises && sheet.has(id))
    .map(({ id, name, text }) => ({ id, name, hint: text }));
  return choices.length > 0 ? [{ id: 'metamagic', name: 'Metamagic', on: 'cast', choices }] : [];
}

export const spellSlots: Rule = {
  id: memory.id,
  name: 'Spell slots',
  text: `Bards and sorcerers cast any spell that they know from a slot of its level or higher. Other casters prepare a spell in each slot. A cleric can trade a prepared spell for a cure or inflict spell of its level, and a druid for a summons.

A night’s rest restores every slot.`,
  rulings: [
    'What you prepared comes back with the night’s rest, until you change it.',
    'A slot left open takes any spell that you know. The GM may ask for fifteen quiet minutes first.',
    'Metamagic is chosen as you cast, and takes an open slot of the higher level. Work out its effect yourself.'
  ],
  slot: 'casting',
  state: memory,
  pools,
  spellPrice,
  options: metamagic,
  moves: { prepare, 'prepare-one': prepareOne },
  on: {
    casting: { apply: pay },
    rested: {
      aftermath(play, { night }) {
        if (night && play.sheet.state(memory).prepared.length > 0)
          for (const slot of play.state(memory).prepared) slot.spent = false;
      }
    }
  }
};
