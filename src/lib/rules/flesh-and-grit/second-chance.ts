import {
  effectsOf,
  gain,
  kill,
  removeEffect,
  succeeded,
  type Banner,
  type Effect,
  type Play,
  type Rule,
  type Sheet,
  type Test
} from '../../engine';

/** The save that decides it: the one that was failed, or that against poison if it was added by hand. */
function decidedBy({ data }: Effect, sheet: Sheet): string {
  return sheet.resolve(String(data?.save ?? 'save.poison'));
}

function banners(sheet: Sheet): Banner[] {
  if (sheet.has('dead')) return [];
  return sheet.held
    .filter(({ condition }) => condition.id === 'succumbing')
    .map(({ effect }) => {
      const stat = decidedBy(effect, sheet);
      const offers = [{ name: 'Save again', request: { move: 'roll', args: { stat } } }];
      const text = `Pass the next ${sheet.stat(stat)?.name ?? 'save'}, or die.`;
      return { title: 'Succumbing', text, tone: 'bad', offers };
    });
}

function judgeSave(play: Play, test: Test): void {
  if (!test.groups.includes('saves')) return;
  const threat = effectsOf(play, 'succumbing').find((effect) => decidedBy(effect, play.sheet) === test.id);
  if (threat) {
    removeEffect(play, threat.id);
    if (succeeded(play, test) || !kill(play, `Failed a second ${test.label}`)) gain(play, 'immobilised');
  } else if (test.options.deadly && !succeeded(play, test)) {
    gain(play, 'succumbing', { data: { save: test.id } });
  }
}

const secondChance: Rule = {
  id: 'second-chance',
  name: 'Second chance',
  text: `No single failed save kills. Against something deadly, such as turning to stone, the first failure only stops you where you stand.

Make the same save again next round. Pass, and you are held fast but alive. Fail, and it takes you.`,
  rulings: [
    'Mark a save as deadly before rolling it. Your next save of the same kind is the second one, and other saves decide nothing.',
    'A deadly save of another kind has a second chance of its own.'
  ],
  needs: ['saves'],

  conditions: [
    {
      id: 'succumbing',
      name: 'Succumbing',
      text: 'You can do nothing more this round. Your next save of the same kind decides it.',
      stacks: true,
      forbids: ['act']
    },
    {
      id: 'immobilised',
      name: 'Immobilised',
      text: 'Alive, but unable to move.',
      modifiers: [{ to: 'speed', op: 'times', value: 0 }]
    }
  ],

  options: () => [{ id: 'deadly', name: 'Deadly', on: 'saves', hint: 'A failure gives a second chance' }],
  banners,
  on: { tested: { aftermath: judgeSave } }
};

export default secondChance;
