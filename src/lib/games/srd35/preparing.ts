import * as v from 'valibot';
import {
  Count,
  counted,
  Id,
  listOf,
  ruleState,
  spellNamed,
  tagged,
  type Facts,
  type Move,
  type Play,
  type Sheet
} from '../../engine';

export const TOP_LEVEL = 9;

/** One slot with a spell in it. The choice stands from day to day. */
const PreparedSchema = v.object({ spell: Id, caster: Id, level: Count, spent: v.boolean() });
export type Prepared = v.InferOutput<typeof PreparedSchema>;

export const memory = ruleState('srd35-slots', v.object({ prepared: listOf(PreparedSchema) }), {
  prepared: []
});

export function slotPool(caster: string, level: number): string {
  return `slots.${caster}.${level}`;
}

export function prepares(facts: Facts, caster: string): boolean {
  return !tagged(facts.rulebook.classes.get(caster), 'spontaneous');
}

export function waiting(prepared: readonly Prepared[], caster: string, level: number): Prepared[] {
  return prepared.filter((slot) => !slot.spent && slot.caster === caster && slot.level === level);
}

export function openSlots(sheet: Sheet, caster: string, level: number): number {
  return Math.max(
    0,
    sheet.value(slotPool(caster, level)) - waiting(sheet.state(memory).prepared, caster, level).length
  );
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

export const prepare: Move = {
  name: 'Prepare spells',
  menu: 'magic',
  when: (sheet) => preparable(sheet).length > 0,
  run(play) {
    const { caster, level } = play.choose('slots', 'Prepare which?', preparable(play.sheet));
    prepareLevel(play, caster, level);
    if (preparable(play.sheet).length > 1) play.offer('Prepare more', { move: 'prepare' });
  }
};

export const prepareOne: Move<{ spell: string }> = {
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
