import type { RollTable } from '../../../engine';
import { evenTable } from './list';

const VALUABLE = 'sandbox-valuables';
const ODDITY = 'sandbox-oddities';
const MARVEL = 'sandbox-marvels';
const CATCH = 'sandbox-catch';

export const treasureTables: RollTable[] = [
  {
    id: 'sandbox-treasure',
    name: 'Treasure',
    role: 'find',
    note: 'Take 4 off for a pocket, and add 4 for a lord’s vault or a monster of legend. Coins are the game’s usual ones.',
    die: '2d6',
    rows: [
      { min: null, max: 2, title: 'Lint', text: '[[1d6+1]] coins.', then: [ODDITY] },
      { min: 3, max: 5, title: 'A purse', text: '[[4d10]] coins.', then: [ODDITY] },
      { min: 6, max: 7, title: 'A life’s savings', text: '[[3d6*10]] coins.', then: [VALUABLE] },
      { min: 8, max: 9, title: 'A strongbox', text: '[[2d6*50]] coins.', then: [VALUABLE, ODDITY] },
      { min: 10, max: 11, title: 'Plunder', text: '[[3d6*100]] coins.', then: [VALUABLE, MARVEL, CATCH] },
      {
        min: 12,
        max: 14,
        title: 'A hoard',
        text: '[[2d6*500]] coins.',
        then: [VALUABLE, ODDITY, MARVEL, CATCH]
      },
      {
        min: 15,
        max: null,
        title: 'A king’s ransom',
        text: '[[3d6*1000]] coins.',
        then: [VALUABLE, VALUABLE, MARVEL, MARVEL, CATCH]
      }
    ]
  },
  evenTable(VALUABLE, 'Treasure: valuables', [
    'A set of gold teeth, not human, worth [[2d6*10]].',
    'An amber bead with a tiny key inside, worth [[3d6*10]].',
    'A cloak of kingfisher feathers, worth [[3d6*20]] while it stays dry.',
    'A jade board game, one move from the end, worth [[2d6*30]].',
    'A drinking cup made from a famous skull, worth [[2d6*30]], or double to the family.',
    '[[1d6+1]] jars of a wine whose country has sunk, worth 60 each.',
    'A silver mask that looks a little like one of the party, worth [[3d6*20]].',
    'A tapestry of a battle, with the wrong side winning, worth [[2d6*40]].',
    'A string of [[2d6+6]] black pearls, worth 30 each.',
    'A narwhal’s tusk, nine feet long, worth [[2d6*50]] unbroken.',
    'A clockwork nightingale that knows one rude song, worth [[3d6*40]].',
    'A ruby eye, worth [[2d6*100]]. The idol has the other.'
  ]),
  evenTable(ODDITY, 'Treasure: oddities', [
    'Half of a map, the half with the warnings.',
    'A pardon, sealed and signed, with the name left blank.',
    'A wax doll of a local magistrate, with no pins in it yet.',
    'A coin of a ruler who has not yet been born.',
    'A pawn ticket for “one crown, dented”.',
    'An egg, stone cold, that is heavier each morning.',
    'A list of [[1d4+4]] names. All but the last are crossed out.',
    'A whistle that no dog can hear. Something can.',
    'The deed to a tavern, won at dice [[2d6]] times, by the endorsements.',
    'A jar labelled “Do not feed”. It is empty.',
    'An invitation to a masque, [[2d6]] nights from now.',
    'A glass eye that always rolls to face the same far place.'
  ]),
  evenTable(MARVEL, 'Treasure: marvels', [
    'A candle that burns only while someone near it is lying. [[2d6]] minutes are left.',
    'A rope that climbs by itself, but is afraid of the dark.',
    '[[1d4+1]] dragon’s teeth. Each, sown, is a spearman until sunset.',
    'A stick of chalk. A door drawn with it opens, [[1d4+1]] times in all.',
    'A sword that wounds ghosts and demons, and weeps for an hour afterwards.',
    'A cord with three knots: a breeze, a gale, and one that the seller would not discuss.',
    'A mirror that shows the room as it was a day ago.',
    'Sandals that leave the tracks of any beast you name, going the other way.',
    'A bowl that makes any poison harmless, and any food taste of turnip.',
    'A bronze head that answers one question each new moon, and asks one in return.',
    'A shield painted with a hound. Once a day it comes off and fights, for five rounds.',
    'A ring that takes one death in its wearer’s place, and passes it to someone they have met.'
  ]),
  evenTable(CATCH, 'Treasure: the catch', [
    'None at all. Let them worry.',
    'The coins are the smallest there are, and weigh ten times as much.',
    'Every piece bears a temple’s mark, and the temple has a long memory.',
    'It is holding something down.',
    'The rightful heir is alive, poor, and very likeable.',
    'One coin in ten is gilded lead, and passing those is a hanging matter.',
    'Another company has a map to it, and is [[1d6+1]] hours away.',
    'Whoever sleeps near it dreams of the owner, a little closer each night.'
  ])
];
