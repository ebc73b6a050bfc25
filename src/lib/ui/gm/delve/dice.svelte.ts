import type { Asker } from '$lib/dice/asking';
import type { JournalLine } from '$lib/engine/move';
import { figure } from '$lib/engine/words';
import { checkMorale } from '$lib/party/fight';
import { rollTable, type FindTable, type TableResult } from '$lib/tables/roll';
import type { RollTable } from '$lib/tables/table';
import { Runner } from '../../session/runner.svelte';

/** The GM's rolls, by the app or with real dice, and the last result. */
export class GmDice extends Runner {
  lines = $state.raw<JournalLine[]>([]);

  table(table: RollTable, find: FindTable, modifier = 0): void {
    this.roll(
      (asker) => resultsOf(table, find, modifier, asker),
      (results) => (this.lines = results.map(lineOf))
    );
  }

  morale(morale: number, who: string): void {
    this.roll(
      (asker) => checkMorale({ morale }, asker),
      ({ total, holds }) => {
        const text = `${who}: morale ${holds ? 'holds' : 'breaks'}`;
        this.lines = [{ text, detail: `2d6 against ${morale}`, badge: String(total) }];
      }
    );
  }
}

function resultsOf(table: RollTable, find: FindTable, modifier: number, asker: Asker): TableResult[] {
  return rollTable(
    table,
    (sides, label) => asker.die(sides, label),
    find,
    (_, roll, depth) => roll() + (depth === 0 ? modifier : 0)
  );
}

function lineOf({ table, row, text, total }: TableResult): JournalLine {
  const detail = row?.title ? `${table.name}: ${text}` : table.name;
  return { text: row?.title ?? text, detail, badge: figure(total) };
}
