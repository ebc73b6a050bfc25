import { signed } from '../../engine/words';
import type { Monster } from '../monster';
import type { WayOfWriting } from '../words';
import { readFields, toKeep, type Reading } from './read';
import { fieldsInLine, typedOf, type Typed } from './write';

/** A higher figure by itself is an ascending AC, whoever types it. */
const WORST_DESCENDING = 10;

/** A monster in its form. For a group whose AC counts down, that holds descending AC and THAC0. */
export function formOf(monster: Monster, { downFrom }: WayOfWriting = {}): Typed {
  const { ac, attack } = monster;
  const typed = typedOf(monster);
  if (downFrom === undefined) return typed;
  if (ac !== undefined)
    typed.ac = downFrom - ac > WORST_DESCENDING ? `${ac} ascending` : String(downFrom - ac);
  if (attack !== undefined && attack < downFrom) typed.attack = String(downFrom - attack);
  return typed;
}

function countedUp(typed: Typed, { downFrom }: WayOfWriting): Typed {
  if (downFrom === undefined) return typed;
  const [ac, attack] = [typed.ac.trim().replace('−', '-'), typed.attack.trim()];
  return {
    ...typed,
    ...(/^-?\d+$/.test(ac) && Number(ac) <= WORST_DESCENDING && { ac: `${downFrom - Number(ac)} ascending` }),
    ...(/^\d+$/.test(attack) && { attack: signed(downFrom - Number(attack)) })
  };
}

/** A form's fields are read as those of a stat line are. */
export function readTyped(typed: Typed, written: WayOfWriting = {}): Reading {
  const reading = readFields(typed.name.trim(), fieldsInLine(countedUp(typed, written)), written);
  const notes = [typed.notes.trim(), reading.monster.notes].filter(Boolean).join('\n');
  return { ...reading, monster: { ...toKeep(reading), ...(notes && { notes }) } };
}
