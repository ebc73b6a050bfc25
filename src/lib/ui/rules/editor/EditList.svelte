<!-- What a rule changes, leaves out and reorders in the rulebook. -->
<script lang="ts">
  import { headingFaults } from '$lib/packs/checks/pack-faults';
  import { same } from '$lib/store/merge';
  import Trash from '@lucide/svelte/icons/trash-2';
  import Button from '../../kit/Button.svelte';
  import Confirm from '../../kit/Confirm.svelte';
  import { getBench } from './bench.svelte';
  import Mistake from './fields/Mistake.svelte';
  import { Scope } from './scope.svelte';

  interface Edit {
    words: string;
    list: 'changes' | 'remove' | 'order';
    /** The entries of that list that the words tell. */
    entries: object[];
  }

  const bench = getBench();
  const scope = new Scope(() => headingFaults(bench.judged, bench.checker));
  let deleting = $state.raw<Edit>();

  const edits: Edit[] = $derived.by(() => {
    const {
      teller,
      judged: { changes = [], remove = [], order = [] }
    } = bench;
    const all: Edit[] = [
      ...changes.map((each): Edit => ({ words: teller.change(each), list: 'changes', entries: [each] })),
      ...remove.map((each): Edit => ({ words: teller.removal([each]), list: 'remove', entries: [each] })),
      { words: teller.order(order), list: 'order', entries: order }
    ];
    return all.filter(({ words }) => words);
  });

  function remove({ list, entries }: Edit): void {
    const left = bench.rule[list]?.filter((each) => !entries.some((entry) => same(entry, each)));
    Object.assign(bench.rule, { [list]: left?.length ? left : undefined });
    deleting = undefined;
  }
</script>

{#if edits.length > 0}
  <h2 class="caption">Changes to the rulebook</h2>
  <ul class="card list" aria-label="Changes to the rulebook">
    {#each edits as edit, place (place)}
      <li>
        <div>
          <p dir="auto">{edit.words}</p>
          <Mistake error={scope.faultIn(edit.entries)} />
        </div>
        <Button variant="quiet" aria-label="Delete: {edit.words}" onclick={() => (deleting = edit)}>
          <Trash size={18} />
        </Button>
      </li>
    {/each}
  </ul>
{/if}

{#if deleting}
  {const edit = $derived(deleting)}
  <Confirm
    title="Delete this change?"
    action="Delete"
    onconfirm={() => remove(edit)}
    onclose={() => (deleting = undefined)}
  >
    <p dir="auto">{edit.words}</p>
  </Confirm>
{/if}

<style>
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    padding-block: 4px;
  }
</style>
