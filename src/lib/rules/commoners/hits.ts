import {
  consult,
  figure,
  tableNamed,
  type Play,
  type Row,
  type SwitchSetting,
  type Tone
} from '../../engine';
import { BANDS, CHART, LOCATION_TABLE, placeNamed, type Band, type Place } from './chart';
import { injuryAt } from './injuries';
import { choosePlace } from './wounds';

/** Reading the chart, which is the same for a critical scored and one suffered. */

export interface Hit {
  band: Band;
  place: Place;
}

export const attackerChooses: SwitchSetting = {
  kind: 'switch',
  id: 'crit-chart.attacker-chooses',
  name: 'The attacker may choose where a critical lands',
  initial: true
};

/** A group may have rewritten the chart, so its rows are known by their words. One of their own has no band. */
export function bandOf({ title }: Row): Band | undefined {
  return BANDS.find(({ name }) => name === title);
}

export function rollPlace(play: Play): Place {
  const [location, second] = consult(play, LOCATION_TABLE).results.map(({ row }) => row);
  return placeNamed(location, second) ?? choosePlace(play);
}

/** Rolls the d100, unless `total` is known. A band's row leads on to the location, which `findPlace` settles. */
export function rollChart(play: Play, findPlace: (play: Play) => Place, total?: number): Hit | Row {
  const chart = tableNamed(play, CHART);
  const rows = chart.rows.map((row) =>
    bandOf(row) ? { ...row, then: row.then?.filter((id) => id !== LOCATION_TABLE) } : row
  );
  const { row } = consult(play, { ...chart, rows }, total);
  const band = bandOf(row);
  return band ? { band, place: findPlace(play) } : row;
}

/** What the band adds to the weapon's multiplier. From 91 up it adds nothing. */
export function extraRolls({ degree = 1 }: Band): number {
  return degree - 1;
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

export function tellHit(play: Play, hit: Hit, tone: Tone, amount?: number): void {
  play.say(sentence(hit, amount), { tone });
  play.outcome.place = hit.place.name;
}

/** Leaves what has been told since `from` to the journal, so that the sentence stands alone. */
export function setAside(play: Play, from: number): void {
  for (const line of play.report.lines.slice(from)) line.aside = true;
}
