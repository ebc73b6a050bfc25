import * as v from 'valibot';
import {
  atLevel,
  changePool,
  Count,
  counted,
  Id,
  listOf,
  ruleState,
  spellNamed,
  sum,
  tagged,
  type Cast,
  type Facts,
  type KnownSpell,
  type Move,
  type MoveOption,
  type Play,
  type PoolDefinition,
  type Rule,
  type Sheet,
  type SpellPrice
} from '../../engine';
import { feats } from './data/feats';

const TOP_LEVEL = 9;

/** One slot with a spell in it. The choice stands from day to day. */
const Prepared = v.object({ spell: Id, caster: Id, level: Count, spent: v.boolean() });
type Prepared = v.InferOutput<typeof Prepared>;

export const memory = ruleState('spell-slots', v.object({ prepared: listOf(Prepared) }), { prepared: [] });

/** What a class can cast in place of any prepared spell of the same level. */
const ALWAYS_READY: Record<string, RegExp> = {
  cleric: /(cure|inflict)-\w+-wounds/,
  druid: /^summon-natures-ally/
};

function slotPool(caster: string, level: number): string {
  return `slots.${caster}.${level}`;
}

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

function prepares(facts: Facts, caster: string): boolean {
  return !tagged(facts.rulebook.classes.get(caster), 'spontaneous');
}

function waiting(prepared: readonly Prepared[], caster: string, level: number): Prepared[] {
  return prepared.filter((slot) => !slot.spent && slot.caster === caster && slot.level === level);
}

function openSlots(sheet: Sheet, caster: string, level: number): number {
  return Math.max(
    0,
    sheet.value(slotPool(caster, level)) - waiting(sheet.state(memory).prepared, caster, level).length
  );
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
  if (own.length > 0) return { text: `${own.length} prepared`, ready: true };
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

function prepareLevel(play: Play, caster: string, level: number): void {
  const { sheet } = play;
  const before = waiting(sheet.state(memory).prepared, caster, level);
  const spells = sheet.spells.filter((spell) => spell.caster.id === caster && spell.level === level);
  const budget = openSlots(sheet, caster, level);
  const fields = spells.map(({ id, name, text }) => {
    const value = before.filter(({ spell }) => spell === id).length;
    return { id, name, hint: text, value, min: 0, max: before.length + budget };
  });
  const counts = play.askNumbers('prepare', `Prepare spells of level ${level}`, fields, {
    budget,
    note: 'A slot left open can take any spell later.'
  });
  const chosen = spells.flatMap(({ id }) =>
    Array.from({ length: counts[id] ?? 0 }, () => ({ spell: id, caster, level, spent: false }))
  );
  play.state(memory).prepared = [
    ...sheet.state(memory).prepared.filter((slot) => !before.includes(slot)),
    ...chosen
  ];
  const names = spells
    .filter(({ id }) => counts[id])
    .map(({ id, name }) => (counts[id] === 1 ? name : `${name} ×${counts[id]}`));
  play.say(`Prepared ${counted(chosen.length, 'spell')} of level ${level}`, { detail: names.join(', ') });
}

/** Each spell level of each class that prepares, while it has a slot left. */
function preparable(
  sheet: Sheet
): { id: string; name: string; hint: string; caster: string; level: number }[] {
  const classes = sheet.classes.map((held) => held.class.id).filter((id) => prepares(sheet, id));
  return classes.flatMap((caster) =>
    Array.from({ length: TOP_LEVEL + 1 }, (_, level) => level).flatMap((level) => {
      const { id, name, value } = sheet.pool(slotPool(caster, level)) ?? {};
      return id && name && value
        ? [{ id, name, hint: `${openSlots(sheet, caster, level)} of ${value} open`, caster, level }]
        : [];
    })
  );
}

const prepare: Move = {
  name: 'Prepare spells',
  menu: 'magic',
  when: (sheet) => preparable(sheet).length > 0,
  run(play) {
    const { caster, level } = play.choose('slots', 'Prepare which?', preparable(play.sheet));
    prepareLevel(play, caster, level);
    if (preparable(play.sheet).length > 1) play.offer('Prepare more', { move: 'prepare' });
  }
};

const prepareOne: Move<{ spell: string }> = {
  name: 'Prepare',
  about: 'spell',
  when: (sheet, { spell }) =>
    sheet.spells.some(
      ({ id, caster, level }) =>
        id === spell && prepares(sheet, caster.id) && openSlots(sheet, caster.id, level) > 0
    ),
  run(play, { spell }) {
    const { name, caster, level } = spellNamed(play, spell);
    play.state(memory).prepared.push({ spell, caster: caster.id, level, spent: false });
    play.say(`Prepared ${name}`);
  }
};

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
