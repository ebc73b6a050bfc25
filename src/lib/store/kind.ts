import { admit, unlessDamaged, type Shape } from './format';
import type { RecordRow } from './rows';

/**
 * A kind of record. A file in `kinds/` that exports one as `kind` is all it takes for backups, restores, the
 * bin and the format checks to cover it. Its `name` is stored, and is shown to the player: "table".
 */
export interface Kind<Value> extends Shape<Value> {
  /** "tables" */
  plural: string;
  idOf(value: Value): string;
  titleOf(value: Value): string;
  /** Characters have a journal, and a summary for lists. */
  journalled?: boolean;
  summaryOf?(value: Value): object;
}

export function valueOf<Value>(kind: Kind<Value>, row: RecordRow): Value {
  return admit(kind, row.value, row.format);
}

export function soundValueOf<Value>(kind: Kind<Value>, row: RecordRow): Value | undefined {
  return unlessDamaged(() => valueOf(kind, row));
}
