<script lang="ts">
  import { goto } from '$app/navigation';
  import { page } from '$app/state';
  import { newId } from '$lib/store/ids';
  import { ownTables } from '$lib/store/kinds/table';
  import type { RollTable } from '$lib/tables/table';
  import { address } from '$lib/ui/kit/address';
  import Button from '$lib/ui/kit/Button.svelte';
  import Notice from '$lib/ui/kit/Notice.svelte';
  import Page from '$lib/ui/kit/Page.svelte';
  import { callableIn } from '$lib/ui/tables/callable';
  import { addressOf, LiveLibrary } from '$lib/ui/tables/live-library.svelte';
  import MissingTable from '$lib/ui/tables/MissingTable.svelte';
  import { shuffle } from '$lib/ui/tables/preferences';
  import { Task } from '$lib/ui/kit/task.svelte';
  import TableEditor from '$lib/ui/tables/TableEditor.svelte';

  const library = new LiveLibrary();
  const saving = new Task();
  /** A new table is not stored until its first change. */
  const blank: RollTable = { id: newId(), name: 'New table', die: '1d6', rows: [] };

  let edited = $state.raw<RollTable>();
  let lastSave: Promise<void> | undefined;

  const id = $derived(page.url.searchParams.get('id'));
  const stored = $derived(id && library.value?.get(id)?.own ? library.value.findTable(id) : undefined);
  const table = $derived(edited ?? (id ? stored : blank));

  function save(changed: RollTable): void {
    // Drawn rows are known by their places, which a change of rows may move.
    const needsShuffle = changed.rows !== table?.rows;
    edited = changed;
    lastSave = saving.run(async () => {
      await ownTables.save(changed);
      if (needsShuffle) await shuffle(changed.id);
    });
  }

  async function finish(): Promise<void> {
    if (saving.problem && edited) save(edited);
    await lastSave;
    if (saving.problem) return;
    const saved = edited ?? stored;
    await goto(saved ? addressOf(saved.id) : address('tables/'), { replaceState: true });
  }
</script>

{#if table && library.value}
  <Page
    title={id ? 'Edit table' : 'New table'}
    subtitle="Each change is saved as you make it"
    back={address('tables/')}
  >
    <TableEditor {table} callable={callableIn(library.value)} onchange={save} />
    {#snippet dock()}
      {#if saving.problem}<Notice title="Not saved">{saving.problem}</Notice>{/if}
      <div class="actions"><Button variant="primary" onclick={finish}>Done</Button></div>
    {/snippet}
  </Page>
{:else}
  <MissingTable {library} />
{/if}
