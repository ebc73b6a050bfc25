import { appDice } from '../../dice/asking';
import { seededDie } from '../../dice/random';
import { blankCharacter, idFrom, request, type Character, type Rulebook } from '../../engine';
import { play } from '../../engine/play/run';
import { changesBetween } from '../../engine/sheet/changes';
import { shownPools } from '../../engine/sheet/layout';
import { Sheet } from '../../engine/sheet/sheet';
import { holds } from '../formulas';
import type { Part } from '../parts/kind';

/** The character that the editor shows a rule on. It is always the same one, and is never stored. */

const SEED = 7;

export function sampleCharacter(plain: Rulebook): Character {
  const blank = blankCharacter('sample', plain);
  const made = play(plain, blank, request('create', { mode: 'quick' }), [], appDice(seededDie(SEED)));
  return made.status === 'done' ? made.character : { ...blank, name: 'Sample' };
}

export interface Guise {
  class?: string;
  race?: string;
  level: number;
}

/** The same character at another level, or of another class or race, with average hit dice. */
export function recast(
  character: Character,
  rulebook: Rulebook,
  { class: classId, race, level }: Guise
): Character {
  const [first] = character.levels;
  const taken = rulebook.classes.get(classId ?? first?.class ?? '');
  const each = taken && {
    class: taken.id,
    die: taken.hitDie,
    roll: Math.ceil((taken.hitDie + 1) / 2),
    at: first?.at ?? {},
    gains: {},
    choices: {}
  };
  const count = Math.min(level, taken?.xp.length || character.levels.length);
  const levels = each && count > 0 ? Array.from({ length: count }, () => each) : character.levels;
  return {
    ...character,
    levels,
    choices: { ...character.choices, ...(race && { race: [race] }) },
    pools: {},
    xp: taken?.xp[count - 1] ?? 0
  };
}

function withCondition({ rulebook, character }: Sheet, condition: string | undefined): Sheet {
  const rule = rulebook.conditions.get(condition ?? '')?.rule;
  const effects = rule && condition ? [{ id: 0, rule, condition }] : [];
  return new Sheet(rulebook, { ...character, effects: [...character.effects, ...effects] });
}

function shownNumbers(sheet: Sheet, ids: string[]): string[] {
  return ids.flatMap((id) => {
    const pool = sheet.pool(id);
    const found = pool ?? sheet.stat(id);
    return found ? [`${found.name} ${found.shown}${pool?.shownMax ? ` / ${pool.shownMax}` : ''}`] : [];
  });
}

function changesOf(sheet: Sheet, condition: string | undefined): string[] {
  return changesBetween(sheet, withCondition(sheet, condition)).filter(
    (change) => !change.startsWith('Gains')
  );
}

/** What one part comes to on this sheet. */
export function previewOf(part: Part, sheet: Sheet): string[] {
  switch (part.kind) {
    case 'score':
      return shownNumbers(sheet, [part.id, `${part.id}.mod`]);
    case 'counter':
    case 'die':
    case 'number':
      return shownNumbers(sheet, [part.id]);
    case 'save':
    case 'skill':
      return shownNumbers(sheet, [`${part.kind}.${part.id}`]);
    case 'condition':
      return changesOf(sheet, part.id);
    case 'ladder': {
      const worst = (part.stages as Partial<Part>[] | undefined)?.at(-1);
      return changesOf(sheet, worst?.id ?? idFrom(worst?.name ?? ''));
    }
    case 'bonus':
      return [holds(part.if as string | undefined, sheet) ? 'It applies now' : 'It does not apply now'];
    case 'class':
    case 'race':
      return shownNumbers(sheet, [
        ...shownPools(sheet)
          .filter(({ role, id }) => role || id.startsWith('uses.'))
          .map(({ id }) => id),
        'attack.base',
        ...sheet.rulebook.saves.map(({ id }) => `save.${id}`)
      ]);
    default:
      return [];
  }
}
