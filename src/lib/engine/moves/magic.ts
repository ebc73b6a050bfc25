import { describeFormula, formulaFault, parseFormula } from '../../dice/formula';
import type { OwnSpell } from '../character';
import type { Move } from '../move';
import { gain } from '../play/conditions';
import type { Play } from '../play/play';
import type { Chosen } from '../rule';
import { withinReach, type KnownSpell } from '../sheet/magic';
import { figure } from '../words';

export function spellNamed(play: Play, id: string): KnownSpell {
  return (
    play.sheet.spells.find((spell) => spell.id === id) ??
    play.refuse(`${play.character.name} does not know that spell.`)
  );
}

function rollSpellDice(play: Play, { name, dice, caster }: KnownSpell): void {
  if (!dice) return;
  const { sheet } = play;
  const amount = play.roll(dice.formula, name, { 'caster.level': caster.level });
  const detail = describeFormula(parseFormula(dice.formula), (id) =>
    id === 'caster.level' ? caster.level : sheet.find(id)
  );
  play.outcome.amount = amount;
  play.say(`${figure(amount)} ${dice.of}`, { badge: figure(amount), detail });
  if (dice.of === 'healing') play.offer(`Heal me ${amount}`, { move: 'heal', args: { amount } });
}

/** The timer runs on the caster's sheet. Its modifiers join it only if the spell is on the caster. */
function startTimer(play: Play, { id, name, lasts, caster, modifiers, range = '' }: KnownSpell): void {
  if (!lasts) return;
  const amount = Math.max(1, play.roll(lasts.amount, `${name}, duration`, { 'caster.level': caster.level }));
  const effect = gain(play, 'spell', {
    name,
    for: { [lasts.unit]: amount },
    data: modifiers && { spell: id, level: caster.level }
  });
  if (!modifiers?.length) return;
  if (/^(self|personal|the caster)$/i.test(range)) takeEffect.run(play, { effect: effect.id });
  else play.offer('It is on me', { move: 'take-effect', args: { effect: effect.id } });
}

/** What a spell does once it is paid for: its dice and its timer. */
export function unleash(play: Play, spell: KnownSpell): void {
  rollSpellDice(play, spell);
  startTimer(play, spell);
}

const takeEffect: Move<{ effect: number }> = {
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

const cast: Move<{ spell: string; options?: Chosen }> = {
  name: 'Cast',
  act: true,
  run(play, { spell: id, options = {} }) {
    const known = spellNamed(play, id);
    if (!withinReach(known, play.sheet))
      play.refuse(`${known.name} is of level ${known.level}, which is out of reach.`);
    // A reversed spell keeps its price and its time, and nothing else.
    const reverse = options.reversed && known.reverse;
    const spell = reverse
      ? { ...known, text: undefined, dice: undefined, modifiers: undefined, ...reverse }
      : known;

    const line = play.say(`Cast ${spell.name}`, { detail: spell.text });
    const casting = play.emit('casting', { spell, options, paid: false, failed: false, line });
    const failure = `${spell.name} failed${casting.verdict ? `: ${casting.verdict}` : ''}`;
    if (casting.failed) Object.assign(line, { text: failure, tone: 'bad' });
    else unleash(play, spell);
    play.outcome.result = casting.failed ? 'failure' : 'success';
    if (!casting.failed) play.emit('cast', casting);
  }
};

const learn: Move<{ spell: string }> = {
  name: 'Learn a spell',
  run(play, { spell: id }) {
    const { name } = play.rulebook.spells.get(id) ?? play.refuse('This rulebook has no such spell.');
    if (play.character.spells.includes(id)) play.refuse(`${name} is known already.`);
    play.character.spells.push(id);
    play.say(`Learned ${name}`);
  }
};

const write: Move<Omit<OwnSpell, 'id'>> = {
  name: 'Add a spell of your own',
  run(play, spell) {
    if (spell.name.trim() === '') play.refuse('A spell needs a name.');
    const fault = spell.dice && formulaFault(spell.dice);
    if (fault) play.refuse(fault);
    play.character.ownSpells.push({ ...spell, id: `own-${play.newId()}` });
    play.say(`Learned ${spell.name}`);
  }
};

const forget: Move<{ spell: string }> = {
  name: 'Forget',
  about: 'spell',
  when: ({ character }, { spell }) =>
    character.spells.includes(spell) || character.ownSpells.some(({ id }) => id === spell),
  run(play, { spell: id }) {
    const { character } = play;
    play.say(`Forgot ${spellNamed(play, id).name}`);
    character.spells = character.spells.filter((each) => each !== id);
    character.ownSpells = character.ownSpells.filter((each) => each.id !== id);
  }
};

export const magicMoves = {
  cast,
  'take-effect': takeEffect,
  'learn-spell': learn,
  'write-spell': write,
  'forget-spell': forget
};
