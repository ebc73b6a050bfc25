import type { Power } from '../wares';
import type { JournalLine } from '../move';
import type { Gear } from '../sheet/gear';
import type { KnownSpell } from '../sheet/magic';
import { capitalised, counted, idFrom } from '../words';
import { gain } from './conditions';
import { hurt, kill } from './health';
import { spendCharges } from './item-counters';
import { gearNamed, itemNamed, useUp } from './items';
import { splitOff } from './piles';
import type { Play } from './play';
import { applySpell, leadWith } from './spells';
import { rollSave, succeeded } from './test';

function choosePower(
  play: Play,
  { name, powers = [], secret }: Gear
): { power: Power; index: number } | undefined {
  const options = powers.map((power, index) => ({
    id: String(index),
    name:
      (!secret && (power.name ?? play.rulebook.spells.get(power.spell ?? '')?.name)) || `Power ${index + 1}`,
    hint: !secret && (power.cost ?? 1) > 1 ? counted(power.cost ?? 1, 'charge') : undefined,
    power,
    index
  }));
  return options.length > 0 ? play.choose('power', `${name}: which?`, options) : undefined;
}

/** A power works as a spell does. That of an unknown thing goes by the thing's name. */
function asSpell({ rulebook }: Play, item: Gear, power: Power): KnownSpell {
  const spell = rulebook.spells.get(power.spell ?? '');
  const { level = 1, dice = spell?.dice, modifiers = spell?.modifiers } = power;
  const name = item.secret ? item.name : (power.name ?? spell?.name ?? item.name);
  return {
    // Two draughts of one potion count once, whatever they pass for.
    id: `item-${idFrom(power.name ?? item.secret?.name ?? item.name)}`.slice(0, 200),
    levels: {},
    ...spell,
    ...{ name, dice, modifiers, level: 1 },
    lasts: power.condition ? undefined : (power.lasts ?? spell?.lasts),
    onCaster: spell ? spell.onCaster : modifiers !== undefined,
    caster: { id: 'item', name, kind: 'arcane', list: 'any', knows: 'held', level }
  };
}

function befall(play: Play, item: Gear, { condition, lasts, saveOrDie }: Power): void {
  if (condition) {
    const span = lasts && { [lasts.unit]: Math.max(1, play.roll(lasts.amount, `${item.name}, duration`)) };
    const isKnown = play.rulebook.conditions.has(condition);
    gain(play, condition, { ...(span && { for: span }), ...(!isKnown && { name: capitalised(condition) }) });
  }
  if (saveOrDie && !succeeded(play, rollSave(play, saveOrDie))) kill(play, item.name);
}

function takeEffect(play: Play, item: Gear, power: Power, line: JournalLine): void {
  if (power.classes && !play.sheet.classes.some((held) => power.classes?.includes(held.class.id)))
    return void play.say(`It does nothing for ${play.character.name}`);
  const spell = asSpell(play, item, power);
  if (!item.secret) line.detail = power.spell && !power.self ? (spell.text ?? item.text) : item.text;
  const rolled = applySpell(play, spell, power.self ? 'self' : undefined);
  leadWith(line, rolled);
  if (power.self && spell.dice?.of.endsWith('damage'))
    hurt(play, play.outcome.amount ?? 0, { direct: true, cause: item.name });
  befall(play, item, power);
}

/** A scroll loses the spell that was read. One of a pile is taken off it first. */
function strikeOff(play: Play, { id, powers = [] }: Gear, index: number): void {
  if (powers.length === 1) return useUp(play, id);
  itemNamed(play, splitOff(play, id, 1)).powers = structuredClone(powers.toSpliced(index, 1));
}

/** Spends what a use costs, and plays one of the item's powers. `more` is whatever else a rule has it do. */
export function useItem(play: Play, id: number, did: string, more?: () => void): void {
  const item = gearNamed(play, id);
  const chosen = choosePower(play, item);
  const named = !item.secret && (item.powers?.length ?? 0) > 1 && chosen?.power.name;
  const line = play.say(`${did} ${item.name}${named ? `, ${named}` : ''}`);
  if (!chosen) return more?.();

  const { power, index } = chosen;
  const { works } = play.emit('using', { item, power, works: true });
  spendCharges(play, id, power.cost ?? 1);
  if (works) takeEffect(play, item, power, line);
  if (works && item.secret) line.detail ??= 'The GM says what happens';
  more?.();
  if (power.once && play.character.items.some((each) => each.id === id)) strikeOff(play, item, index);
}
