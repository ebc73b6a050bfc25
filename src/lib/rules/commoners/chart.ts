import type { RollTable, Row } from '../../engine';

/** The Crit Chart of Doom: how hard a blow lands, and where. */

export interface Band {
  id: string;
  name: string;
  min: number;
  max: number;
  text: string;
  /** 1 to 3 for a wound that can be lived with: the size of its penalty, and one more than it adds to the multiplier. */
  degree?: number;
  bleeds: number;
  ends?: 'dying' | 'dead';
}

export const MINOR: Band = {
  id: 'minor',
  name: 'Minor hit',
  min: 1,
  max: 40,
  degree: 1,
  bleeds: 0,
  text: '−1 with the part that was hit.'
};
export const SUPREME: Band = {
  id: 'supreme',
  name: 'Supreme death move',
  min: 100,
  max: 100,
  bleeds: 0,
  ends: 'dead',
  text: 'A death that the bards will sing of. Two natural 20s and a hit come straight here.'
};

export const BANDS: Band[] = [
  MINOR,
  {
    id: 'damaging',
    name: 'Damaging hit',
    min: 41,
    max: 70,
    degree: 2,
    bleeds: 1,
    text: 'Multiplier +1. Bleeds 1 a round, and −2 with the part.'
  },
  {
    id: 'crippling',
    name: 'Crippling hit',
    min: 71,
    max: 90,
    degree: 3,
    bleeds: 2,
    text: 'Multiplier +2. Bleeds 2 a round, and the part is useless.'
  },
  {
    id: 'mortal',
    name: 'Mortal wound',
    min: 91,
    max: 95,
    bleeds: 2,
    ends: 'dying',
    text: 'Down to −1 hit points, and bleeds 2 a round.'
  },
  {
    id: 'killing',
    name: 'Killing blow',
    min: 96,
    max: 99,
    bleeds: 0,
    ends: 'dead',
    text: 'Dead before hitting the ground.'
  },
  SUPREME
];

export type Part =
  'leg' | 'groin' | 'abdomen' | 'chest' | 'leading-arm' | 'other-arm' | 'neck' | 'head' | 'jaw' | 'eye';

export interface Place {
  /** As it stands after "the". */
  name: string;
  part: Part;
}

/** One row of a second d12, which narrows a location down. */
interface Spot extends Place {
  min: number;
  max: number;
}

interface Location {
  title: string;
  text: string;
  /** The id of its second table, if it has more than one spot. */
  table?: string;
  spots: Spot[];
}

function leg(title: string): Location {
  const name = title.toLowerCase();
  const spots: Spot[] = [
    { min: 1, max: 6, name: `left ${name}`, part: 'leg' },
    { min: 7, max: 12, name: `right ${name}`, part: 'leg' }
  ];
  return { title, text: 'Speed −5 ft., −10 ft., or a fall.', table: 'hit-leg', spots };
}

function whole(title: string, part: Part, text: string): Location {
  return { title, text, spots: [{ min: 1, max: 12, name: title.toLowerCase(), part }] };
}

const abdomen = whole('Abdomen', 'abdomen', 'Sickened: −1, or −2 above the first band.');
const chest = whole('Chest', 'chest', 'Any armour loses 1, 2 or 3 of its bonus.');
const arm: Location = {
  title: 'Arm',
  text: 'Hinders attacks with that arm.',
  table: 'hit-arm',
  spots: [
    { min: 1, max: 6, name: 'leading arm', part: 'leading-arm' },
    { min: 7, max: 12, name: 'other arm', part: 'other-arm' }
  ]
};
const neck: Location = {
  title: 'Neck',
  text: 'Hinders speech.',
  table: 'hit-neck',
  spots: [
    { min: 1, max: 8, name: 'side of the neck', part: 'neck' },
    { min: 9, max: 10, name: 'windpipe', part: 'neck' },
    { min: 11, max: 12, name: 'spine', part: 'neck' }
  ]
};
// The source's jaw is 7–9, which leaves 10 with no row.
const head: Location = {
  title: 'Head or face',
  text: 'Hinders wits, speech or sight.',
  table: 'hit-head',
  spots: [
    { min: 1, max: 6, name: 'head', part: 'head' },
    { min: 7, max: 10, name: 'jaw', part: 'jaw' },
    { min: 11, max: 11, name: 'left eye', part: 'eye' },
    { min: 12, max: 12, name: 'right eye', part: 'eye' }
  ]
};

/** By the face of the d12. */
export const LOCATIONS: Location[] = [
  leg('Foot or shin'),
  leg('Knee'),
  leg('Upper leg'),
  whole('Groin', 'groin', 'Sickened: −1, or −2 above the first band. Slowed as by a leg.'),
  abdomen,
  abdomen,
  chest,
  chest,
  arm,
  arm,
  neck,
  head
];

export const PLACES: Place[] = [...new Set(LOCATIONS)].flatMap(({ spots }) => spots);

export function bandAt(total: number): Band {
  return BANDS.find(({ max }) => total <= max) ?? SUPREME;
}

export function placeAt(location: number, second = 1): Place {
  return LOCATIONS[location - 1]!.spots.find(({ max }) => second <= max)!;
}

export const CHART = 'crit-chart';
export const LOCATION_TABLE = 'hit-location';

function spotTable({ table = '', title, spots }: Location): RollTable {
  const rows = spots.map(({ min, max, name }): Row => ({ min, max, text: `The ${name}` }));
  return { id: table, name: `Hit location: ${title.toLowerCase()}`, die: '1d12', rows };
}

export const chartTables: RollTable[] = [
  {
    id: CHART,
    name: 'Crit Chart of Doom',
    note: 'For a confirmed natural 20.',
    role: 'critical',
    die: '1d100',
    rows: BANDS.map(({ min, max, name, text }) => ({ min, max, title: name, text, then: [LOCATION_TABLE] }))
  },
  {
    id: LOCATION_TABLE,
    name: 'Hit location',
    die: '1d12',
    rows: LOCATIONS.map(({ title, text, table }, index) => ({
      min: index + 1,
      max: index + 1,
      title,
      text,
      ...(table && { then: [table] })
    }))
  },
  ...[leg('Leg'), arm, neck, head].map(spotTable)
];

/** The place that a row of the location table names, with the row of the table that it led to. */
export function placeNamed(location: Row | undefined, second: Row | undefined): Place | undefined {
  const { table, spots = [] } = LOCATIONS.find(({ title }) => title === location?.title) ?? {};
  const rows = chartTables.find(({ id }) => id === table)?.rows;
  return spots[rows ? rows.findIndex(({ text }) => text === second?.text) : 0];
}
