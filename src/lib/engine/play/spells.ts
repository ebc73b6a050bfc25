import { describeFormula, parseFormula } from '../../dice/formula';
import type { Move, Told } from '../move';
import type { KnownSpell } from '../sheet/magic';
import { timeInWords } from '../time';
import { figure } from '../words';
import { gain } from './conditions';
import type { Play } from './play';

export function spellNamed(play: Play, id: string): KnownSpell {
  return (
    play.sheet.spells.find((spell) => spell.id === id) ??
    play.refuse(`${play.character.name} does not know that spell.`)
  );
}

function rollSpellDice(play: Play, { name, dice, caster }: KnownSpell): Told | undefined {
  if (!dice) return undefined;
  const { sheet } = play;
  const amount = play.roll(dice.formula, name, { 'caster.level': caster.level });
  const detail = describeFormula(parseFormula(dice.formula), (id) =>
    id === 'caster.level' ? caster.level : sheet.find(id)
  );
  play.outcome.amount = amount;
  if (dice.of === 'healing') play.offer(`Heal me ${amount}`, { move: 'heal', args: { amount } });
  return play.say(`${figure(amount)} ${dice.of}`, { badge: figure(amount), detail });
}

/** The timer runs on the caster's sheet. Its modifiers join it only if the spell is on the caster. */
function startTimer(play: Play, { id, name, lasts, caster, modifiers, range = '' }: KnownSpell): void {
  if (!lasts) return;
  const amount = Math.max(1, play.roll(lasts.amount, `${name}, duration`, { 'caster.level': caster.level }));
  const effect = gain(play, 'spell', {
    name,
    for: { [lasts.unit]: amount },
    data: modifiers && { spell: id, level: caster.level },
    quietly: true
  });
  play.say(`It lasts ${timeInWords(effect.left ?? 0, play.rulebook.game.round)}`);
  if (!modifiers?.length) return;
  if (/^(self|personal|the caster)$/i.test(range)) takeEffect.run(play, { effect: effect.id });
  else play.offer('It is on me', { move: 'take-effect', args: { effect: effect.id } });
}

/** What a spell does once it is paid for: its dice and its timer. Gives the line that tells of its dice. */
export function unleash(play: Play, spell: KnownSpell): Told | undefined {
  const rolled = rollSpellDice(play, spell);
  startTimer(play, spell);
  return rolled;
}

export const takeEffect: Move<{ effect: number }> = {
  name: 'It is on me',
  about: 'effect',
  when({ character, rulebook }, { effect: id }) {
    const effect = character.effects.find((each) => each.id === id);
    return !effect?.modifiers && Boolean(rulebook.spells.get(String(effect?.data?.spell))?.modifiers?.length);
  },
  run(play, { effect: id }) {
    const effect =
      play.character.effects.find((each) => each.id === id) ?? play.refuse('That is over already.');
    // The level is that of the casting, which the sheet does not know later.
    const level = String(effect.data?.level ?? 1);
    const { modifiers = [] } = play.rulebook.spells.get(String(effect.data?.spell)) ?? {};
    effect.modifiers = structuredClone(modifiers).map(({ value, ...modifier }) => ({
      ...modifier,
      value: typeof value === 'string' ? value.replace(/caster\.level/gi, level) : value
    }));
    play.say(`${effect.name} is on ${play.character.name}`);
  }
};
