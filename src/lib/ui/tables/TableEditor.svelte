<!-- Edits a roll table. Each change that it reports is a whole, valid table. A row's other fields are kept. -->
<script lang="ts" generics="R extends Row">
  import { describeFormula, formulaFault, parseFormula } from '$lib/dice/formula';
  import { checkChains } from '$lib/tables/chain';
  import { checkRowCount } from '$lib/tables/import/limits';
  import { nextSpan, numberEvenly, withRows } from '$lib/tables/edit';
  import { isRollable } from '$lib/tables/roll';

  import { refusalOf, type RollTable, type Row } from '$lib/tables/table';
  import Plus from '@lucide/svelte/icons/plus';
  import Undo from '@lucide/svelte/icons/undo-2';
  import type { Snippet } from 'svelte';
  import Button from '../kit/Button.svelte';
  import Field from '../kit/Field.svelte';
  import type { Callable } from './callable';
  import Faults from './Faults.svelte';
  import RowList from './RowList.svelte';
  import RowSheet from './RowSheet.svelte';

  /** Whatever a row holds beyond `Row` must be optional, because new rows start without it. */
  type Edited = Omit<RollTable, 'rows'> & { rows: R[] };

  interface Props {
    table: Edited;
    onchange: (table: Edited) => void;
    /** The other tables that a row may be chained to. */
    callable?: Callable[];
    /** Leaves out the choice of how it is rolled, for tables that always give one row. */
    plain?: boolean;
    /** More fields in the sheet for one row, and a line about them in the list. */
    rowFields?: Snippet<[row: R, change: (row: R) => void]>;
    detailOf?: (row: R) => string | undefined;
  }

  let { table, onchange, callable = [], plain, rowFields, detailOf }: Props = $props();

  const MANNERS: { name: string; setting: Pick<RollTable, 'deck' | 'gives'> }[] = [
    { name: 'Gives one row', setting: {} },
    { name: 'Draws without replacement', setting: { deck: true } },
    { name: 'Gives every row that matches', setting: { gives: 'every-match' } },
    { name: 'Is made once for each row', setting: { gives: 'each-by-chance' } }
  ];

  let earlier = $state.raw<Edited[]>([]);
  let editing = $state.raw<R>();
  let dieFault = $state<string>();

  const tables = $derived([
    { ...table, shelf: 'Roll again' },
    ...callable.filter(({ id }) => id !== table.id)
  ]);
  const manner = $derived(
    MANNERS.findIndex(({ setting }) =>
      table.deck ? setting.deck : !setting.deck && setting.gives === table.gives
    )
  );

  function change(part: Partial<RollTable>): void {
    earlier = [...earlier, table];
    onchange({ ...table, ...part } as Edited);
  }

  function undo(): void {
    const last = earlier.at(-1);
    earlier = earlier.slice(0, -1);
    if (last) onchange(last);
  }

  function setDie(text: string): void {
    dieFault = formulaFault(text) ?? (isRollable(text) ? undefined : 'A table’s die cannot name a stat.');
    if (!dieFault) change({ die: describeFormula(parseFormula(text)) });
  }

  /** Puts rows in the place of the one being edited, unless they make a circle or too many. */
  function saveRows(fresh: R[]): string | undefined {
    const rows = withRows(table.rows, editing, fresh);
    const refusal = refusalOf(() => {
      checkRowCount(rows.length);
      checkChains([{ ...table, rows }], (id) => callable.find((other) => other.id === id));
    });
    if (!refusal) setRows(rows);
    return refusal;
  }

  function setRows(rows: R[]): void {
    editing = undefined;
    change({ rows });
  }
</script>

<div class="heading">
  <Field label="Name">
    <input
      dir="auto"
      maxlength="120"
      value={table.name}
      onchange={({ currentTarget }) => change({ name: currentTarget.value.trim() || 'Unnamed table' })}
    />
  </Field>
  <Field label="Die" error={dieFault}>
    <input
      autocapitalize="off"
      value={table.die}
      onchange={({ currentTarget }) => setDie(currentTarget.value)}
    />
  </Field>
</div>
<details>
  <summary>Note{plain ? '' : ', and how it is rolled'}</summary>
  <div class="stack">
    <Field label="Note">
      <textarea
        dir="auto"
        value={table.note ?? ''}
        onchange={({ currentTarget }) => change({ note: currentTarget.value.trim() || undefined })}
      ></textarea>
    </Field>
    {#if !plain}
      <Field label="A roll">
        <select
          bind:value={
            () => manner, (place) => change({ deck: undefined, gives: undefined, ...MANNERS[place]?.setting })
          }
        >
          {#each MANNERS as { name }, place (name)}<option value={place}>{name}</option>{/each}
        </select>
      </Field>
    {/if}
  </div>
</details>

{#if table.rows.length > 0}<Faults {table} onchange={change} />{/if}

<div class="actions">
  <Button onclick={() => (editing = { ...nextSpan(table), text: '' } as R)}>
    <Plus size={18} />Add a row
  </Button>
  <Button disabled={table.rows.length === 0} onclick={() => change(numberEvenly(table))}>
    Number evenly
  </Button>
  {#if earlier.length > 0}<Button variant="quiet" onclick={undo}><Undo size={18} />Undo</Button>{/if}
</div>

{#if table.rows.length === 0}<p class="hint">No rows yet. Add one for each result.</p>{/if}
<RowList
  die={table.die}
  rows={table.rows}
  nameOf={(id) => tables.find((other) => other.id === id)?.name}
  {detailOf}
  onpick={(row) => (editing = row)}
/>

{#if editing}
  <RowSheet
    row={editing}
    callable={tables}
    fields={rowFields}
    onsave={saveRows}
    ondelete={table.rows.includes(editing) ? () => setRows(withRows(table.rows, editing, [])) : undefined}
    onclose={() => (editing = undefined)}
  />
{/if}

<style>
  .heading {
    display: grid;
    grid-template-columns: minmax(0, 2fr) minmax(0, 1fr);
    gap: var(--gap);
  }
</style>
