<script lang="ts">
  import { goto } from '$app/navigation';
  import { SLOTS } from '$lib/rules/packs/compile';
  import type { Pack, Part } from '$lib/rules/packs/schema';
  import { keyOf, PART_KINDS } from '$lib/rules/packs/writing/new-parts';
  import { previewOf } from '$lib/rules/packs/writing/sample';
  import Plus from '@lucide/svelte/icons/plus';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import { editing } from '../../kit/back.svelte';
  import Button from '../../kit/Button.svelte';
  import Row from '../../kit/Row.svelte';
  import { rulesAddress, type Whose } from '../opening';
  import { PROCEDURE_NAMES } from '../words';
  import { getBench } from './bench.svelte';
  import EditorPage from './EditorPage.svelte';
  import Pick from './fields/Pick.svelte';
  import Words from './fields/Words.svelte';
  import NewPart from './NewPart.svelte';

  let { whose }: { whose: Whose } = $props();

  const bench = getBench();
  const { draft, rule } = bench;

  const slots = $derived(
    Object.entries(SLOTS).map(([id, procedure]) => {
      const name = PROCEDURE_NAMES[procedure];
      const holder = draft.plain.rulebook.inForce.find(({ fills }) => fills?.includes(procedure));
      return { id, name: holder ? `${name} (${holder.name})` : name };
    })
  );
  const preview = $derived(
    rule.parts
      .filter(({ kind }) => ['counter', 'die', 'number', 'skill'].includes(kind))
      .flatMap((part) => previewOf(part, bench.sample))
  );

  function addressOf(part: Part): ReturnType<typeof rulesAddress> {
    return rulesAddress(whose, { rule: rule.id, part: keyOf(part) });
  }

  function add(part: Part): Promise<void> {
    rule.parts.push(part);
    return goto(addressOf(part), { replaceState: true });
  }

  function setSlot(slot: Pack['slot']): void {
    rule.slot = slot;
    draft.favour(rule);
  }

  function remove(): void {
    draft.data.packs = draft.data.packs.filter(({ id }) => id !== rule.id);
  }
</script>

<EditorPage
  title={rule.name}
  subtitle="A rule of {draft.data.name}{rule.off ? ', switched off' : ''}"
  back={rulesAddress(whose)}
  {preview}
  ondelete={remove}
>
  <h2 class="caption">Parts</h2>
  {#if rule.parts.length > 0}
    <div class="card list">
      {#each rule.parts as part (part)}
        {const fault = $derived(bench.faultsOf(part)[0])}
        <Row
          title={part.name || 'Unnamed'}
          detail="{PART_KINDS[part.kind].name} · {fault ?? bench.teller.part(bench.frozen(part))}"
          href={addressOf(part)}
        >
          {#if fault}<TriangleAlert
              size={18}
              color="var(--blood)"
              role="img"
              aria-label="Has a mistake"
            />{/if}
        </Row>
      {/each}
    </div>
  {:else}
    <p class="hint">
      A rule is made of parts: a tracker, say, and a move that changes it. With none, it is only words for the
      handout.
    </p>
  {/if}
  <Button onclick={() => (editing.what = 'new-part')}><Plus size={18} />Add a part</Button>
  <h2 class="caption">About the rule</h2>
  <Words label="Name" bind:value={rule.name} />
  <Words long label="The rule in your words" bind:value={rule.text} />
  <Pick
    label="Takes the place of"
    hint="Only if it replaces a whole part of the game, such as dying"
    none="Nothing"
    choices={slots}
    bind:value={() => rule.slot, setSlot}
  />
</EditorPage>

{#if editing.what?.startsWith('new-part')}<NewPart
    onadd={add}
    onclose={() => (editing.what = undefined)}
  />{/if}

<style>
  h2 {
    margin-block-start: 6px;
  }
</style>
