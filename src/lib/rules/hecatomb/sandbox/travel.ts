import type { Table } from '../../../engine';
import { evenTable } from './list';

export const travelTables: Table[] = [
  {
    id: 'sandbox-country',
    name: 'Travel, by country',
    note: 'Add the modifiers to “Getting lost” and “Encounter frequency”.',
    columns: ['Country', 'Miles a day', 'Getting lost', 'Encounters', 'Checks a day'],
    cells: [
      ['Road and farmland', '24', '+4', '+1', '2'],
      ['Steppe', '20', '+1', '−1', '2'],
      ['Forest', '12', '−1', '+1', '3'],
      ['Mountains', '8', '0', '0', '2'],
      ['Desert', '12', '−2', '−2', '2'],
      ['Marsh', '6', '−3', '+1', '3'],
      ['Sea, under sail', '70', '−1', '−2', '2'],
      ['City', '–', '+2', '+3', '4'],
      ['Underworld', '4', '−2', '0', 'Every 3 turns']
    ]
  },
  {
    id: 'sandbox-lost',
    name: 'Getting lost',
    role: 'travel',
    note: 'Roll each day, in secret. Add the country’s modifier, +3 with a guide or a good Navigate roll, and −2 in fog or darkness.',
    die: '2d6',
    rows: [
      {
        min: null,
        max: 2,
        title: 'Utterly lost',
        text: 'They end the day [[2d6+6]] miles from where they think, and are sure of the way.',
        then: ['sandbox-astray']
      },
      {
        min: 3,
        max: 4,
        title: 'Astray',
        text: 'They drift [[1d6+2]] miles off the line: left if that is odd, and right if even.',
        then: ['sandbox-astray']
      },
      {
        min: 5,
        max: 5,
        title: 'In a circle',
        text: 'At dusk they find a camp, with the ashes still warm. It is theirs.'
      },
      {
        min: 6,
        max: 6,
        title: 'The long way round',
        text: 'The course is true, but [[1d4+1]] hours are wasted.'
      },
      { min: 7, max: 11, title: 'On course', text: 'The land agrees with the map.' },
      {
        min: 12,
        max: null,
        title: 'A short cut',
        text: 'An old way, still sound, saves [[1d4]] hours. Who keeps it clear?'
      }
    ]
  },
  evenTable('sandbox-astray', 'Found while lost', [
    'A signpost with four arms, all bearing the same name.',
    'The last party to come this way: [[1d4+1]] skeletons, and a map with the same mistake.',
    'A hermit who knows the way, and will tell it to whoever loses an argument with him.',
    'A spring of sweet water. There are many tracks to it, and none away.',
    'A village that believes the old war is still on, and wants news of the front.',
    'A gorge, and a rope bridge that was cut from this side.',
    'An orchard in fruit, whatever the season. The ladders are still up.',
    'A stone head as big as a barn, sunk to the nostrils. Its breath stirs the grass.',
    'A smugglers’ cache of [[2d6]] jars. The smugglers are due at moonrise.',
    'A child’s shoe on a cairn; a mile on, another; each larger than the last.',
    'A hilltop with a view of where they meant to be. There is smoke over it.',
    'A paved road that is on no map, dead straight, and swept this morning.'
  ]),
  {
    id: 'sandbox-frequency',
    name: 'Encounter frequency',
    role: 'travel',
    note: 'Roll for each check of the day. Add the country’s modifier, +2 for a fire or a noisy party, and −2 for one that creeps.',
    die: '1d12',
    rows: [
      { min: null, max: 7, title: 'Nothing', text: 'Only weather and sore feet.' },
      {
        min: 8,
        max: 9,
        title: 'A sign',
        text: 'Roll an encounter, and show only this of it.',
        then: ['sandbox-signs']
      },
      {
        min: 10,
        max: 10,
        title: 'Far off',
        text: 'Roll an encounter, [[2d6*30]] yards away. It has not seen them.'
      },
      {
        min: 11,
        max: 12,
        title: 'Face to face',
        text: 'Roll an encounter, [[3d6*3]] yards away. Each side sees the other.'
      },
      {
        min: 13,
        max: null,
        title: 'Already here',
        text: 'Roll an encounter. It has been watching for [[1d6]] hours.'
      }
    ]
  },
  evenTable('sandbox-signs', 'Signs of something near', [
    'Tracks that cross the party’s own, then turn to follow them.',
    'What is left of its last meal.',
    'Its noise, from one side, and an answer from the other.',
    'A warning, scratched by someone who did not finish it.',
    'The place where it slept, still warm.',
    'A survivor, running, who does not stop to explain.',
    'Every bird leaving at once.',
    'An offering that the locals have put out for it.'
  ])
];
