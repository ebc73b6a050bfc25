<script lang="ts">
  import { checkerFor } from '$lib/packs';
  import { builtIns, copyOf, renamed } from '$lib/packs/writing/copies';
  import { blankPart, idForPart } from '$lib/packs/writing/new-parts';
  import { LISTS, type ListKind } from '$lib/rules/switches/lists';
  import { LONGEST_NAME } from '$lib/store/limits';
  import Dialog from '../../kit/Dialog.svelte';
  import Field from '../../kit/Field.svelte';
  import { Held } from '../../kit/held.svelte';
  import type { RulebookDraft } from '../draft.svelte';
  import type { Whose } from '../opening';
  import { startPart } from './editor-links';

  interface Props {
    draft: RulebookDraft;
    whose: Whose;
    kind: ListKind;
    onclose: () => void;
  }

  let { draft, whose, kind, onclose }: Props = $props();

  const typed = new Held(
    () => `new-${kind}:${draft.data.id}`,
    () => ''
  );
  let model = $state('');

  const plain = $derived(draft.plain.rulebook);
  const models = $derived(builtIns(kind, plain));

  function add(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const name = typed.value.trim();
    void typed.discard();
    const checker = checkerFor(
      draft.plain,
      draft.packs.filter(({ off }) => !off)
    );
    const id = idForPart(kind, name, checker, draft.packs);
    const part = model
      ? renamed(copyOf(kind, model, plain), id, name)
      : blankPart(kind, id, name, checker.rulebook);
    return startPart(draft, whose, name, part);
  }
</script>

<Dialog title="New {LISTS[kind].one}" {onclose}>
  <form class="stack" onsubmit={add}>
    <Field label="Name">
      <input dir="auto" required pattern=".*\S.*" maxlength={LONGEST_NAME} bind:value={typed.value} />
    </Field>
    {#if models.length > 0}
      <Field label="Start from a copy of">
        <select bind:value={model}>
          <option value="">Nothing</option>
          {#each models as { id, name } (id)}<option value={id}>{name}</option>{/each}
        </select>
      </Field>
    {/if}
    <button class="primary">Write it</button>
  </form>
</Dialog>
