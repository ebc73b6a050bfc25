import { diceIn } from '$lib/dice/questions';
import { clockInWords } from '$lib/engine/time';
import type { JournalEntry } from '$lib/store/journal';

const DATE = new Intl.DateTimeFormat('en-GB', { dateStyle: 'full' });

function entryInWords(entry: JournalEntry): string[] {
  const clock = clockInWords(entry.clock);
  if (entry.kind !== 'move')
    return [`${clock}  ${entry.kind === 'undo' ? 'Undid' : 'Redid'}: ${entry.summary}`];
  const dice = diceIn(entry.answers).map(({ sides, face }) => `d${sides}: ${face}`);
  const details = [...entry.lines.flatMap(({ detail }) => detail ?? []), dice.join(', ')].filter(Boolean);
  return [
    `${clock}  ${entry.summary}${entry.undone ? ' (undone)' : ''}`,
    ...details.map((line) => `    ${line}`)
  ];
}

/** The journal, oldest first, under a heading for each day on which it was played. */
export function journalAsText(name: string, entries: JournalEntry[]): string {
  const lines = [`The journal of ${name}`];
  let heading = '';
  for (const entry of entries) {
    const date = DATE.format(entry.at);
    if (date !== heading) lines.push('', date, '-'.repeat(date.length));
    heading = date;
    lines.push(...entryInWords(entry));
  }
  return `${lines.join('\n')}\n`;
}
