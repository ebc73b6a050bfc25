import * as v from 'valibot';
import {
  Id,
  listOf,
  listOfSpells,
  rollTest,
  ruleState,
  applySpell,
  type Caster,
  type KnownSpell,
  type Move,
  type Option,
  type Sheet
} from '../../engine';
import { rollChance } from '../common/percentile';
import { copyChance, copyChanceInWords } from './copy-chance';
import { SCROLL_USE, scrollReader } from './scroll-reader';

export const beyondGrasp = ruleState('bx', v.object({ spells: listOf(Id) }), { spells: [] });

function byLevel(spells: KnownSpell[]): (KnownSpell & Option)[] {
  return spells
    .toSorted((one, other) => one.level - other.level)
    .map((spell) => ({ ...spell, hint: `Level ${spell.level}. ${spell.text ?? ''}` }));
}

function leftToCopy(sheet: Sheet): KnownSpell[] {
  const tried = [...sheet.character.spells, ...sheet.state(beyondGrasp).spells];
  return sheet.casters
    .filter(({ knows }) => knows === 'book')
    .flatMap((caster) => listOfSpells(caster, sheet))
    .filter(({ id }) => !tried.includes(id));
}

export const copySpell: Move = {
  name: 'Copy a spell',
  hint: 'From a scroll or another’s book',
  menu: 'magic',
  act: true,
  when: (sheet) => leftToCopy(sheet).length > 0,
  run(play) {
    const { sheet } = play;
    const chance = sheet.value(copyChance.id);
    if (chance <= 0) play.refuse(`There is no chance of that now: ${copyChanceInWords(sheet)}.`);
    const note = `A ${chance}% chance. A spell that you fail to copy is beyond you for good.`;
    const { id, name } = play.choose('spell', 'Copy which spell?', byLevel(leftToCopy(sheet)), { note });
    const copied = rollChance(play, `Copying ${name}`, chance, copyChanceInWords(sheet));
    (copied ? play.character.spells : play.state(beyondGrasp).spells).push(id);
    play.say(copied ? `${name} is in the book` : `${name} is beyond you`);
    play.outcome.result = copied ? 'success' : 'failure';
  }
};

function readersOf(sheet: Sheet): Caster[] {
  return sheet.casters.length === 0 && sheet.stat(SCROLL_USE) ? [scrollReader(sheet)] : sheet.casters;
}

export const readScroll: Move = {
  name: 'Read a scroll',
  hint: 'Casts a spell of any level, at no cost',
  menu: 'magic',
  act: true,
  when: (sheet) => readersOf(sheet).length > 0,
  run(play) {
    const { sheet } = play;
    const spells = byLevel(readersOf(sheet).flatMap((reader) => listOfSpells(reader, sheet)));
    const spell = play.choose('spell', 'Which spell is on it?', spells, { suggested: spells[0]?.id });
    play.say(`Read a scroll of ${spell.name}`, { detail: spell.text });
    if (sheet.casters.length === 0 && !rollTest(play, SCROLL_USE, { options: { spell: spell.id } }).passed)
      return;
    applySpell(play, spell);
    play.outcome.result = 'success';
  }
};
