import type { Modifier } from '$lib/engine/modifier';
import { changeInWords } from '$lib/engine/sheet/layout';
import type { Sheet } from '$lib/engine/sheet/sheet';
import { capitalised } from '$lib/engine/words';

/** What a modifier applies to, in words: one number, or a group such as the saves. */
export function targetName(id: string, sheet: Sheet): string {
  const stat = sheet.stat(id);
  return stat?.short ?? stat?.name ?? capitalised(id.replace('.', ': '));
}

/** "AC +1 against missiles" */
export function modifierInWords({ to, op, value, situation }: Modifier, sheet: Sheet): string {
  return [targetName(to, sheet), changeInWords(op, value), situation].filter(Boolean).join(' ');
}

const MOST_NAMED = 4;

/** What one source does to the numbers on show. A change to many of them goes by their group's name. */
export function changesBy(source: string, sheet: Sheet): string[] {
  const shown = sheet.stats.filter(({ id, section }) => section || /^(attack|damage)\.|\.max$/.test(id));
  const changes = shown.flatMap(({ name, reasons }) =>
    reasons.filter((reason) => reason.source === source).map((reason) => ({ ...reason, name }))
  );
  const words = changes.map(({ name, to = '', op, value, situation }) => {
    const many = new Set(changes.filter((each) => each.to === to).map((each) => each.name)).size > MOST_NAMED;
    return [many ? targetName(to, sheet) : name, changeInWords(op, value), situation]
      .filter(Boolean)
      .join(' ');
  });
  return [...new Set(words)];
}
