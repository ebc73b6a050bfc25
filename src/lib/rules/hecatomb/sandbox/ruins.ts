import type { RollTable } from '../../../engine';
import { evenTable } from './list';

const details = [
  evenTable('sandbox-ruin-fall', 'Ruins: how it fell', [
    'It was besieged, and the gates were broken from the inside.',
    'Plague. The doors are bricked up, with a slot for bread.',
    'The sea came, a hundred miles inland, for one night.',
    'Its god moved away, and left no address.',
    'Two heirs divided it with a painted line, and then fought over the line.',
    'The well was dug one yard too deep.',
    'A star fell on it, and is still warm.',
    'A wish was granted, exactly as worded.',
    'The slaves who built it had left out one stone, and one day said which.',
    'Nothing happened. Everyone stood up from dinner, and walked north.'
  ]),
  evenTable('sandbox-ruin-tenant', 'Ruins: who is there now', [
    'Nobody, though the lamps are trimmed.',
    '[[2d6]] shepherds, who keep to one room and never ask about the noises.',
    'A scholar with [[1d6+1]] unpaid diggers, on the brink of being wrong.',
    '[[3d6]] bandits, who fake a haunting. Only half of it is them.',
    '[[4d6]] baboons, going through the old ceremonies from memory.',
    'An exiled queen, with a court of [[1d4+1]] and full protocol.',
    '[[2d6+2]] cultists, who have the right ritual and the wrong ruin.',
    'The first owners, dead, and [[3d6]] of them still on duty.',
    'A beast with [[1d4+1]] young, which would fetch a fortune.',
    'A sorcerer, who has been trying for [[2d10]] years to leave.'
  ]),
  evenTable('sandbox-ruin-secret', 'Ruins: what it hides', [
    'An older ruin underneath, with smaller doors.',
    'A dry road under the earth, which comes up [[3d6]] miles away.',
    'Proof that the ruling house descends from the cook.',
    'A sleeper in a glass case, and instructions for the wrong way to wake her.',
    'A spring that cures one thing, and causes another.',
    'A wall map of [[1d4+2]] more such places, one under a living city.',
    'One room in which the last day has not ended.',
    'A spell, written round the inside of a well, to be read while falling.',
    'A chained demon, who has become the only thing holding up the roof.',
    'The treasury, untouched, behind a door marked “Drains”.'
  ])
];

export const ruinTables: RollTable[] = [
  evenTable(
    'sandbox-ruins',
    'Ruins',
    [
      'A watchtower of [[1d4+2]] floors, whose arrow slits all face inwards.',
      'A bathhouse of [[2d6]] halls, with one pool still hot.',
      'A stepped temple of [[1d6+3]] tiers, with gutters down the stairs.',
      'A lighthouse, far from any water.',
      'A royal menagerie of [[3d6]] cages. The largest is bent open.',
      'A bridge with a town of [[4d6]] houses on it, over a river that has left.',
      'An observatory, whose [[2d4]] brass rings still turn.',
      'A necropolis of [[3d10]] tombs, with streets, shops and a jail.',
      'A colossus, fallen and hollow, with [[2d4]] rooms in the head.',
      'A library of clay tablets, in [[2d6]] vaults, shelved by how dangerous they are.',
      'An arena for [[2d6*1000]], with seats too wide for people.',
      'A pleasure palace of [[4d6]] rooms, sunk to the eaves, and entered by a chimney.'
    ],
    {
      role: 'find',
      note: 'One roll gives the place, its fall, its tenants and its secret.',
      then: details.map(({ id }) => id)
    }
  ),
  ...details
];
