import type { Modifier } from '$lib/engine/modifier';
import { changeInWords } from '$lib/engine/sheet/layout';
import type { Sheet } from '$lib/engine/sheet/sheet';
import { capitalised } from '$lib/engine/words';

/** What a modifier applies to, in words: one number, or a group such as the saves. */
export function targetName(id: string, sheet: Sheet): string {
  const stat = sheet.stat(id);
  return stat?.short ?? stat?.name ?? capitalised(id);
}

/** "AC +1 against missiles" */
export function modifierInWords({ to, op, value, situation }: Modifier, sheet: Sheet): string {
  return [targetName(to, sheet), changeInWords(op, value), situation].filter(Boolean).join(' ');
}
