import { spokenDice } from '../../dice/spoken';
import type { Effect } from '../character';
import type { Spell } from '../content';
import type { Move, JournalLine } from '../move';
import { itemTag, tagged, type Gear } from '../sheet/gear';
import type { KnownSpell } from '../sheet/magic';
import type { Sheet } from '../sheet/sheet';
import { timeInWords } from '../time';
import { figure } from '../words';
import { effectsOf, gain, removeEffect } from './conditions';
import { heal, offerHealing } from './health';
import type { Play } from './play';

/** The caster, or the id of one of the caster's weapons. */
export type SpellTarget = 'self' | number;

export function spellNamed(play: Play, id: string): KnownSpell {
  return (
    play.sheet.spells.find((spell) => spell.id === id) ??
    play.refuse(`${play.character.name} does not know that spell.`)
  );
}

/** A reversed spell keeps its price, its range and, unless it has its own, its time. */
export function reversed(spell: KnownSpell): KnownSpell {
  const { id, name, levels, level, caster, range, duration, lasts, reverse } = spell;
  return { id, name, levels, level, caster, range, duration, lasts, ...reverse };
}

function changesNumbers({ modifiers = [], weapon, ward }: Spell): boolean {
  return modifiers.length > 0 || weapon !== undefined || ward !== undefined;
}

function weaponsFor({ weapon }: Spell, { gear }: Sheet): Gear[] {
  const fits = (item: Gear): boolean =>
    weapon?.only?.some(
      (kind) => item.ware === kind || tagged(item, kind) || item.weapon?.types.includes(kind)
    ) ?? true;
  return gear
    .filter((item) => item.weapon && item.carried && item.count > 0 && fits(item))
    .sort((one, other) => Number(other.inUse) - Number(one.inUse));
}

/** Without a target the player is asked, and may name a weapon that is not on this sheet. */
function chooseWeapon(play: Play, spell: Spell, target?: SpellTarget): Gear | undefined {
  const weapons = weaponsFor(spell, play.sheet).filter(
    ({ id }) => typeof target !== 'number' || id === target
  );
  if (target !== undefined && weapons.length === 0)
    play.refuse(`${spell.name} needs a weapon that suits it.`);
  const own = weapons.map((item) => ({ id: String(item.id), name: item.name, item }));
  const others = target === undefined ? [{ id: 'other', name: 'Someone else’s', item: undefined }] : [];
  return play.choose('weapon', `${spell.name}: on which weapon?`, [...own, ...others]).item;
}

/** A spell counts once on one target: the later casting stands, for the longer of the two times. */
function replaceEarlier(play: Play, effect: Effect): void {
  const kindOf = ({ data }: Effect): unknown => {
    const spell = play.rulebook.spells.get(String(data?.spell));
    return spell ? (spell.sameAs ?? spell.name) : data?.spell;
  };
  for (const earlier of effectsOf(play, 'spell')) {
    const same = kindOf(earlier) === kindOf(effect) && earlier.data?.item === effect.data?.item;
    if (!same || !earlier.modifiers || earlier.id === effect.id) continue;
    effect.left = earlier.left === undefined ? undefined : Math.max(earlier.left, effect.left ?? 0);
    removeEffect(play, earlier.id);
  }
}

/** Puts a running spell on the caster, or on one weapon. */
function layOn(play: Play, effect: Effect, spell: Spell, weapon?: Gear): void {
  // The level is that of the casting, which the sheet does not know later.
  const level = String(effect.data?.level ?? 1);
  effect.modifiers = structuredClone(spell.modifiers ?? []).map(({ value, ...modifier }) => ({
    ...modifier,
    ...(weapon && { when: [...(modifier.when ?? []), itemTag(weapon.id)] }),
    value: typeof value === 'string' ? value.replace(/caster\.level/gi, level) : value
  }));
  if (weapon) effect.data = { ...effect.data, item: weapon.id };
  replaceEarlier(play, effect);
  if (changesNumbers(spell)) play.say(`${effect.name} is on ${weapon?.name ?? play.character.name}`);
}

function rollSpellDice(play: Play, { name, dice, caster }: KnownSpell): JournalLine | undefined {
  if (!dice) return undefined;
  const { sheet } = play;
  const amount = play.roll(dice.formula, name, { 'caster.level': caster.level });
  const detail = spokenDice(dice.formula, (id) => (id === 'caster.level' ? caster.level : sheet.find(id)));
  play.outcome.amount = amount;
  return play.say(`${figure(amount)} ${dice.of}`, { badge: figure(amount), detail });
}

/** What the spell did is read first, before any die that paid for it. */
export function leadWith(line: JournalLine, rolled: JournalLine | undefined): void {
  if (!rolled) return;
  Object.assign(line, rolled, { text: `${line.text}: ${rolled.text}` });
  rolled.aside = true;
}

/** The timer runs on the caster's sheet, whoever the spell is on. */
function startTimer(play: Play, spell: KnownSpell): Effect | undefined {
  const { id, name, lasts, caster, ward } = spell;
  if (!lasts) return undefined;
  const amount = Math.max(1, play.roll(lasts.amount, `${name}, duration`, { 'caster.level': caster.level }));
  const effect = gain(play, 'spell', {
    name,
    for: { [lasts.unit]: amount },
    data: { spell: id, level: caster.level, ...(ward?.wearsOut && { points: play.outcome.amount ?? 0 }) },
    quietly: true
  });
  play.say(`It lasts ${timeInWords(effect.left ?? 0, play.rulebook.game.round)}`);
  return effect;
}

/** What a spell does once it is paid for: its dice, its timer and its numbers. Gives the line that tells of its dice. */
export function applySpell(play: Play, spell: KnownSpell, target?: SpellTarget): JournalLine | undefined {
  if (typeof target === 'number' && !spell.weapon) play.refuse(`${spell.name} is not cast on a weapon.`);
  const weapon = spell.weapon && chooseWeapon(play, spell, target);
  const onCaster =
    target === 'self' || spell.onCaster || /^(self|personal|the caster)$/i.test(spell.range ?? '');

  const rolled = rollSpellDice(play, spell);
  const { amount = 0 } = play.outcome;
  if (spell.dice?.of === 'healing') {
    if (target === 'self') heal(play, amount);
    else offerHealing(play, amount);
  }

  const effect = startTimer(play, spell);
  if (!effect) return rolled;
  if (spell.weapon ? weapon : onCaster) layOn(play, effect, spell, weapon);
  else if (!spell.weapon && changesNumbers(spell))
    play.offer('It is on me', { move: 'take-effect', args: { effect: effect.id } });
  return rolled;
}

/** The spell of a timer that is not yet on the caster. A reversed spell has another name, and gives nothing. */
function stillToTake(
  { character, rulebook }: Pick<Sheet, 'character' | 'rulebook'>,
  id: number
): Spell | undefined {
  const effect = character.effects.find((each) => each.id === id);
  const spell = rulebook.spells.get(String(effect?.data?.spell));
  return spell && !effect?.modifiers && effect?.name !== spell.reverse?.name && changesNumbers(spell)
    ? spell
    : undefined;
}

export const takeEffect: Move<{ effect: number }> = {
  name: 'It is on me',
  passive: true,
  about: 'effect',
  when: (sheet, { effect }) => stillToTake(sheet, effect) !== undefined,
  run(play, { effect: id }) {
    const effect = play.character.effects.find((each) => each.id === id);
    const spell = stillToTake(play, id);
    if (!effect || !spell) return play.refuse('That is over already.');
    layOn(play, effect, spell, spell.weapon && chooseWeapon(play, spell, 'self'));
  }
};
