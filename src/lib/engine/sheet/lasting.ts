import type { Sheet } from './sheet';
import { fold, type Stat } from './stat';

/** A number with every override and passing condition left aside, also those that reach it through another. */
export function lastingValue(stat: Pick<Stat, 'id'>, sheet: Sheet): number {
  const found = sheet.undisturbed.stat(stat.id) ?? sheet.stat(stat.id);
  return found
    ? fold(
        found,
        found.reasons.filter(({ passing }) => !passing)
      )
    : 0;
}

/** The sheet with only its first `count` levels. */
export function sheetAtLevel(sheet: Sheet, count: number): Sheet {
  const { levels } = sheet.character;
  return count < levels.length ? sheet.with({ levels: levels.slice(0, count) }) : sheet;
}
