import {
  applyRow,
  consult,
  figure,
  hurt,
  isDead,
  kill,
  tableNamed,
  type Row,
  type Move,
  type Occasion,
  type Play,
  type Rule,
  type Strike
} from '../../engine';
import { D20_GAMES } from '../../games';
import { confirmThreat, rollAgain } from '../../games/common/threats';
import { plainText } from '../../tables/roll';
import { rowAt, rowWords } from '../../tables/table';
import { bindWounds, bleed, bleeding, bleedingBanners } from './bleeding';
import {
  bandAt,
  BANDS,
  CHART,
  chartTables,
  LOCATION_TABLE,
  LOCATIONS,
  placeAt,
  placeNamed,
  SUPREME,
  type Band,
  type Place
} from './chart';
import { injuryAt } from './injuries';
import { choosePlace, repairArmour, stopped, takeInjury, woundConditions } from './wounds';

interface Hit {
  band: Band;
  place: Place;
}

/** From the attack roll, which rolls the chart, to the damage roll, which tells it. */
const scored = new WeakMap<Strike, Hit>();

/** A group may have rewritten the chart, so its rows are known by their words. One of their own has no band. */
function bandOf({ title }: Row): Band | undefined {
  return BANDS.find(({ name }) => name === title);
}

function rollChart(play: Play, total?: number): Hit | Row {
  const { row, results } = consult(play, CHART, total);
  const band = bandOf(row);
  if (!band) return row;
  const [, location, second] = results.map((result) => result.row);
  return { band, place: placeNamed(location, second) ?? choosePlace(play) };
}

/** "Damaging hit to the left knee, for 6: bleeds 1 a round, −2 to use it, speed −10 ft" */
function sentence({ band, place }: Hit, amount?: number): string {
  const ending = { dying: ['down to −1 hit points'], dead: ['instant death'] };
  const effects = [
    ...(band.ends ? ending[band.ends] : []),
    ...(band.bleeds > 0 ? [`bleeds ${band.bleeds} a round`] : []),
    ...(band.degree ? injuryAt(place, band.degree).words : [])
  ];
  const damage = amount === undefined ? '' : `, for ${figure(amount)} damage`;
  return `${band.name} to the ${place.name}${damage}: ${effects.join(', ')}`;
}

/** Leaves what has been told since `from` to the journal, so that the sentence stands alone. */
function setAside(play: Play, from: number): void {
  for (const line of play.report.lines.slice(from)) line.aside = true;
}

function score(play: Play, strike: Strike): void {
  const from = play.report.lines.length;
  const confirming = confirmThreat(play, strike);
  if (!confirming?.passed || strike.test.face !== 20) return;
  const supreme = confirming.face === 20 && rollAgain(play, strike, 'Third roll').passed;
  const hit = rollChart(play, supreme ? SUPREME.min : undefined);
  if (!('band' in hit)) return;
  strike.rolls += (hit.band.degree ?? 1) - 1;
  scored.set(strike, hit);
  setAside(play, from);
}

function takeHit(play: Play, hit: Hit, amount?: number): void {
  const { band, place } = hit;
  const cause = `${band.name} to the ${place.name}`;
  play.say(sentence(hit, amount), { tone: 'bad' });
  if (band.ends === 'dead' && kill(play, cause)) return;
  hurt(play, amount ?? 0, { options: { critical: true }, cause });
  if (band.ends === 'dying' && !isDead(play.character))
    hurt(play, play.sheet.value('hp') + 1, { direct: true, cause });
  if (isDead(play.character)) return;
  bleed(play, band.bleeds);
  if (band.degree) takeInjury(play, place, band.degree);
}

function askFace(play: Play, sides: number, what: string): number {
  return play.askNumber(what, `The GM’s d${sides} for the ${what}`, { min: 1, max: sides });
}

const WAYS = [
  {
    id: 'roll',
    name: 'Roll the chart',
    find: (play: Play): Hit | Row => rollChart(play)
  },
  {
    id: 'enter',
    name: 'Enter the GM’s dice',
    find(play: Play): Hit | Row {
      const row =
        rowAt(tableNamed(play, CHART), askFace(play, 100, 'chart')) ??
        play.refuse('The chart has no such row.');
      const band = bandOf(row);
      if (!band) return row;
      const location = askFace(play, 12, 'location');
      const { table, title } = LOCATIONS[location - 1]!;
      return { band, place: placeAt(location, table ? askFace(play, 12, title.toLowerCase()) : undefined) };
    }
  },
  {
    id: 'pick',
    name: 'Pick the band and the place',
    find: (play: Play): Hit => ({
      band: play.choose('band', 'How bad is it?', BANDS),
      place: choosePlace(play)
    })
  }
];

const sufferCritical: Move = {
  name: 'Suffer a critical',
  hint: 'The Crit Chart of Doom, against you',
  menu: 'fight',
  pinned: (sheet) => sheet.character.fight !== undefined,
  run(play) {
    const amount = play.askNumber('amount', 'How much damage in all?', { min: 1, max: 999 });
    const from = play.report.lines.length;
    const hit = play.choose('way', 'And on the chart?', WAYS, { suggested: 'roll' }).find(play);
    setAside(play, from);
    play.outcome.amount = amount;
    if ('band' in hit) return takeHit(play, hit, amount);
    play.say(plainText(rowWords(hit)), { tone: 'bad' });
    hurt(play, amount, { options: { critical: true } });
    applyRow(play, CHART, hit);
  }
};

/** A roll made on the table's own page brings the totals of the tables that it led to. */
function placeOn(play: Play, occasion: Occasion): Place {
  const location = Number(occasion[LOCATION_TABLE]);
  const second = LOCATIONS[location - 1]?.table;
  const known = LOCATIONS[location - 1] && (!second || occasion[second]);
  return known ? placeAt(location, second ? Number(occasion[second]) : undefined) : choosePlace(play);
}

const critChart: Rule = {
  id: 'crit-chart',
  name: 'The Crit Chart of Doom',
  text: `When a natural 20 is confirmed, roll a d100 for how hard the blow lands and a d12 for where. Any other threat is an ordinary critical. A second natural 20, and then a third roll that hits, is the top of the chart at once.

${BANDS.map(({ min, max, name, text }) => `${min === max ? min : `${min}–${max}`}. ${name}: ${text}`).join('\n\n')}

Your foes use the same chart. Choose “Suffer a critical”, and the wound applies itself.`,
  rulings: [
    'A higher multiplier rolls the damage that many times. From 91 up the weapon keeps its own.',
    'If the third roll misses, the d100 is rolled as usual.',
    'A 1 to 4 on the location die slows you. The head’s own roll lacks a 10 in the source, so the jaw is 7–10.',
    'Sickened and disoriented are −1 in the first band, and −2 above it.',
    'A crippled leg halves your speed, and whatever a crippled part is still used for is at −4. A crippled neck or jaw stops speech and spells.',
    'A chest hit lowers the armour’s bonus, not below 0, until it is repaired.',
    'Wounds bleed each round and add up. Bleeding replaces the roll to stabilise. A Heal check or magic stops it.',
    'The two lighter bands mend at full hit points, and the third when the GM says so.',
    'In a game with no threats, a second attack roll confirms, and a weapon’s multiplier is 2.'
  ],
  slot: 'criticals',
  needs: { games: D20_GAMES },
  tables: chartTables,
  rowEffects: {
    [CHART]: (play, row, occasion) =>
      takeHit(play, { band: bandAt(row.min ?? 1), place: placeOn(play, occasion) })
  },
  conditions: [...woundConditions, bleeding],
  banners: bleedingBanners,
  options: (sheet) =>
    stopped(sheet, 'leading-arm') ? [{ id: 'other-hand', name: 'Other hand', on: 'attack', hint: '−4' }] : [],
  moves: { 'suffer-crit': sufferCritical, 'bind-wounds': bindWounds, 'repair-armour': repairArmour },
  on: {
    attacked: { apply: score },
    struck: {
      apply(play, strike) {
        const hit = scored.get(strike);
        if (!hit) return;
        setAside(play, play.report.lines.indexOf(strike.line) + 1);
        play.say(sentence(hit, strike.amount), { tone: 'good' });
      }
    }
  }
};

export default critChart;
