import { offered } from '../engine/edits';
import type { Rulebook } from '../engine/rulebook';
import { reactionTable } from '../games/bx/company';
import { isRollTable, type RollTable, type Table, type TableRole } from '../tables/table';

/** The tables that the party's rulebook gives the GM, over those that serve every rulebook. */
export class GmTables {
  readonly #byId: Map<string, RollTable>;

  constructor(rulebook: Rulebook | undefined, common: readonly Table[] = []) {
    const own = offered(rulebook?.tables ?? []).filter(isRollTable);
    // Every table needs reactions, whether or not its game prints them.
    const standIns = own.some(({ role }) => role === 'reaction') ? [] : [reactionTable];
    this.#byId = new Map(
      [...standIns, ...common.filter(isRollTable), ...own].map((table) => [table.id, table])
    );
  }

  readonly find = (id: string): RollTable | undefined => this.#byId.get(id);

  withRole(role: TableRole): RollTable[] {
    return [...this.#byId.values()].filter((table) => table.role === role);
  }
}
