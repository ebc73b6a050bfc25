<script lang="ts">
  import type { Procedure } from '$lib/engine';
  import type { Part } from '$lib/packs/parts/kind';
  import { PROCEDURES } from '$lib/packs/parts/procedure';
  import { builtIns, copyOf, renamed } from '$lib/packs/writing/copies';
  import { inPlainWords, kindInWords, KINDS } from '$lib/packs/writing/kinds';
  import { blankPart, idForPart, newProcedure } from '$lib/packs/writing/new-parts';
  import { LONGEST_NAME } from '$lib/store/limits';
  import { editing } from '../../kit/back.svelte';
  import Dialog from '../../kit/Dialog.svelte';
  import Field from '../../kit/Field.svelte';
  import { Held } from '../../kit/held.svelte';
  import Row from '../../kit/Row.svelte';
  import { getBench } from './bench.svelte';
  import Pick from './fields/Pick.svelte';

  let { onadd, onclose }: { onadd: (part: Part) => void; onclose: () => void } = $props();

  const bench = getBench();
  const GROUPS = [...new Set(KINDS.map((each) => kindInWords(each).group))];

  const typed = new Held(
    () => bench.nameOf('new-part'),
    () => (bench.rule.parts.length === 0 ? bench.rule.name : '')
  );
  let model = $state<string>();

  const kind = $derived(KINDS.find((each) => editing.what === `new-part-${each}`));
  const plain = $derived(bench.draft.plain.rulebook);

  function chooseAgain(): void {
    model = undefined;
    editing.what = 'new-part';
  }

  function add(event: SubmitEvent): void {
    event.preventDefault();
    if (!kind) return;
    const name = typed.value.trim();
    void typed.forget();
    const id = idForPart(kind, name, bench.checker, bench.draft.snapshot.packs);
    onadd(
      model ? renamed(copyOf(kind, model, plain), id, name) : blankPart(kind, id, name.trim(), bench.rulebook)
    );
  }
</script>

<Dialog title="Add a part" {onclose}>
  {#each GROUPS as group (group)}
    <h3 class="caption">{group}</h3>
    <div class="list">
      {#each KINDS.filter((each) => kindInWords(each).group === group) as each (each)}
        <Row
          title={kindInWords(each).name}
          detail={kindInWords(each).hint}
          onclick={() => (editing.what = `new-part-${each}`)}
        />
      {/each}
    </div>
  {/each}
</Dialog>

{#if kind === 'procedure'}
  <Dialog title="Which procedure?" subtitle="Yours takes the place of the game’s" onclose={chooseAgain}>
    <div class="list">
      {#each Object.entries(PROCEDURES) as [id, { name, about }] (id)}
        <Row
          title={name}
          detail={inPlainWords(about)}
          onclick={() => onadd(newProcedure(id as Procedure, plain))}
        />
      {/each}
    </div>
  </Dialog>
{:else if kind}
  {const models = $derived(builtIns(kind, plain))}
  <Dialog title="New {kindInWords(kind).name.toLowerCase()}" onclose={chooseAgain}>
    <form class="stack" onsubmit={add}>
      <Field label="Name">
        <input dir="auto" required pattern=".*\S.*" maxlength={LONGEST_NAME} bind:value={typed.value} />
      </Field>
      {#if models.length > 0}<Pick
          label="Start from a copy of"
          none="Nothing"
          choices={models}
          bind:value={model}
        />{/if}
      <button class="primary">Add</button>
    </form>
  </Dialog>
{/if}
