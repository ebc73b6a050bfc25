import { gain, kill, lose, succeeded, type Rule } from '../../engine';
import { D20_GAMES } from '../../games';

const secondChance: Rule = {
  id: 'second-chance',
  name: 'Second chance',
  text: `No single failed save kills. Against something deadly, such as turning to stone, the first failure only stops you where you stand.

Save again next round. Pass, and you are held fast but alive. Fail, and it takes you.`,
  rulings: [
    'Mark a save as deadly before rolling it. While you are succumbing, your next save of any kind is the second one.'
  ],
  needs: { games: D20_GAMES },

  conditions: [
    {
      id: 'succumbing',
      name: 'Succumbing',
      text: 'You can do nothing more this round. Your next save decides it.',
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

  banners(sheet) {
    const held = sheet.held.find(({ condition }) => condition.id === 'succumbing');
    if (!held || sheet.has('dead')) return [];
    const request = { move: 'roll', args: { stat: held.effect.data?.save ?? 'save.poison' } };
    return [
      {
        title: 'Succumbing',
        text: 'Pass the next save, or die.',
        tone: 'bad',
        offers: [{ name: 'Save again', request }]
      }
    ];
  },

  on: {
    tested: {
      aftermath(play, test) {
        if (!test.groups.includes('saves')) return;
        if (play.sheet.has('succumbing')) {
          lose(play, 'succumbing', { quietly: true });
          if (succeeded(play, test) || !kill(play, `Failed a second ${test.label}`))
            gain(play, 'immobilised');
        } else if (test.options.deadly && !succeeded(play, test)) {
          gain(play, 'succumbing', { data: { save: test.id } });
        }
      }
    }
  }
};

export default secondChance;
