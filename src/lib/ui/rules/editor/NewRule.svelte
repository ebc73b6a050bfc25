<script lang="ts">
  import { goto } from '$app/navigation';
  import type { Pack } from '$lib/packs/pack';
  import type { Part } from '$lib/packs/parts/kind';
  import { builtIns, copyOf } from '$lib/packs/writing/copies';
  import { keyOf, kindInWords } from '$lib/packs/writing/kinds';
  import { freeId } from '$lib/packs/writing/new-parts';
  import { templatesFor } from '$lib/rules/templates';
  import { LONGEST_NAME } from '$lib/store/limits';
  import Dialog from '../../kit/Dialog.svelte';
  import Field from '../../kit/Field.svelte';
  import Filtered from '../../kit/Filtered.svelte';
  import { Held } from '../../kit/held.svelte';
  import Row from '../../kit/Row.svelte';
  import type { RulebookDraft } from '../draft.svelte';
  import { rulesAddress, type Whose } from '../opening';

  let { draft, whose, onclose }: { draft: RulebookDraft; whose: Whose; onclose: () => void } = $props();

  const REPLACEABLE = ['class', 'race', 'table', 'reference', 'item', 'spell', 'skill'];

  const typed = new Held(
    () => `new-rule:${draft.data.id}`,
    () => ''
  );
  let replacing = $state<string>();

  const plain = $derived(draft.plain.rulebook);
  const isTaken = (id: string): boolean => draft.data.packs.some((rule) => rule.id === id);

  function open(rule: Pack, part?: Part): Promise<void> {
    return goto(rulesAddress(whose, { rule: rule.id, part: part && keyOf(part) }), { replaceState: true });
  }

  async function add(rule: Pack, part?: Part): Promise<void> {
    draft.data.packs.push(rule);
    draft.favour(rule);
    await draft.keep();
    await open(rule, part);
  }

  function startBlank(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const name = typed.value.trim();
    void typed.discard();
    return add({ id: freeId(name, isTaken), name, parts: [] });
  }

  /** One that has been copied already is opened, so that two copies never vie for its place. */
  function replace(kind: string, id: string): Promise<void> {
    const part = copyOf(kind, id, plain);
    const holder = draft.data.packs.find(({ parts }) => parts.some((each) => keyOf(each) === keyOf(part)));
    if (holder) return open(holder, part);
    return add({ id: freeId(part.name, isTaken), name: `Our ${part.name}`, parts: [part] }, part);
  }
</script>

<Dialog title="Write a rule" {onclose}>
  <form class="stack" onsubmit={startBlank}>
    <Field label="Name of a new rule">
      <input dir="auto" required pattern=".*\S.*" maxlength={LONGEST_NAME} bind:value={typed.value} />
    </Field>
    <button class="primary">Start from nothing</button>
  </form>
  <h3 class="caption">Or start from a template</h3>
  <div class="list">
    {#each templatesFor(plain).filter(({ id }) => !isTaken(id)) as template (template.id)}
      <Row title={template.name} detail={template.text} onclick={() => add(template)} />
    {/each}
  </div>
  <h3 class="caption">Or change something built in</h3>
  <div class="cluster">
    {#each REPLACEABLE.filter((kind) => builtIns(kind, plain).length > 0) as kind (kind)}
      <button type="button" onclick={() => (replacing = kind)}>{kindInWords(kind).name}</button>
    {/each}
  </div>
</Dialog>

{#if replacing}
  {const kind = $derived(replacing)}
  <Dialog
    title="Change which?"
    subtitle="Your copy takes its place, for as long as your rule is on"
    onclose={() => (replacing = undefined)}
  >
    <Filtered things={builtIns(kind, plain)}>
      {#snippet row({ id, name: title })}<Row {title} onclick={() => replace(kind, id)} />{/snippet}
    </Filtered>
  </Dialog>
{/if}
