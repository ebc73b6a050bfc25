import { expect, test } from 'vitest';
import { characterFrom } from '../../../../tests/examples/runner/pc';
import { rulebookFor } from '../../../../tests/support/rulebooks';
import { play } from '../../engine/play/run';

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
