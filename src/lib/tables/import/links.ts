import { isRollable } from '../roll';
import { fold } from '../search';
import type { RollTable, Row } from '../table';
import type { DraftRow } from './draft';

type Named = Pick<RollTable, 'id' | 'name'>;

const CALL = /`?dice: ?(\d{0,2}) ?\[\[([^[\]]*)\]\]`?/gi;
const INLINE_ROLL = /`dice: ?([^`[\]]+)`/gi;
const WIKI_LINK = /\[\[(?:[^[\]|]*\|)?([^[\]|]+)\]\]/g;

/** Finds the table that a row calls, by its anchor or its name. Later entries win. */
export class Directory {
  private readonly tables = new Map<string, Named>();

  add(table: Named, anchor?: string): void {
    for (const key of [table.name, table.id, anchor]) if (key) this.tables.set(fold(key), table);
  }

  /** A target is an id, a name, or Obsidian's "Note^id" or "Note#^id". */
  find(target: string): Named | undefined {
    return this.tables.get(fold(target.replace(/^.*\^|\|.*/g, '')));
  }
}

/** A row's words and calls, with Obsidian's rolls and links turned into our own. */
export function linkRow(row: DraftRow, directory: Directory, notices: string[]): Omit<Row, 'min' | 'max'> {
  const then: string[] = [];
  const missing = (name: string): void => {
    notices.push(`A row calls “${name}”, which is not here. Import that table too, then chain them.`);
  };

  for (const call of row.calls ?? []) {
    const table = directory.find(call) ?? directory.find(row.title || row.text);
    if (table) then.push(table.id);
    else missing(row.title || row.text);
  }

  // Calls that close a row add nothing to its words; one in mid-sentence leaves the table's name.
  const wordsEnd = row.text.replace(CALL, (call) => ' '.repeat(call.length)).trimEnd().length;
  const text = row.text
    .replace(CALL, (call, times: string, target: string, place: number) => {
      const table = directory.find(target);
      // "Hit dice: [[1d3]]" is words, and a roll of our own.
      if (!table && isRollable(target)) return call;
      if (!table) {
        missing(target);
        return target;
      }
      then.push(...Array<string>(Number(times) || 1).fill(table.id));
      return place < wordsEnd ? table.name : '';
    })
    .replace(INLINE_ROLL, (_, dice: string) => (isRollable(dice) ? `[[${dice.trim()}]]` : dice))
    .replace(WIKI_LINK, (link, label: string) => (/d[\d%(]/i.test(label) || isRollable(label) ? link : label))
    .trim();

  return { ...(row.title && { title: row.title }), text, ...(then.length > 0 && { then }) };
}
