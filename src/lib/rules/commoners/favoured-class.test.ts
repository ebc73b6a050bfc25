import { expect, test } from 'vitest';
import { characterFrom } from '../../../../tests/examples/runner/pc';
import { rulebookFor } from '../../../../tests/support/rulebooks';
import { play } from '../../engine/play/run';
import { Sheet } from '../../engine/sheet/sheet';

const rulebook = await rulebookFor('commoners');

test.each([
  ['dwarf', ['cleric', 'fighter']],
  ['elf', ['ranger', 'wizard']],
  ['gnome', ['bard', 'sorcerer']],
  ['half-orc', ['barbarian', 'druid']],
  ['halfling', ['bard', 'rogue']],
  ['human', [...rulebook.classes.keys()]],
  ['half-elf', [...rulebook.classes.keys()]]
])('R8 a %s is offered the classes that the race may favour', (race, classes) => {
  const character = characterFrom(rulebook, { class: 'commoner', race });
  const { question } = play(rulebook, character, { move: 'favour-class' });
  expect(question.options.map(({ id }) => id).sort()).toEqual(classes.toSorted());
});

test('R8 a stored dwarf who favours the wizard keeps what it gave', () => {
  const dwarf = characterFrom(rulebook, { class: 'wizard', race: 'dwarf' });
  const rules = { ...dwarf.rules, 'favoured-class': { class: 'wizard', picks: ['hp.max'] } };
  expect(new Sheet(rulebook, { ...dwarf, rules }).value('hp.max')).toBe(11);
});
