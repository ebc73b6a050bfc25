<!-- Makes an item of the player's own, or changes one. Only the name is needed. -->
<script lang="ts">
  import { TraitsSchema, type Traits } from '$lib/engine/content';
  import { request } from '$lib/engine/core';
  import type { Modifier } from '$lib/engine/modifier';
  import type { Request } from '$lib/engine/move';
  import type { Gear } from '$lib/engine/sheet/gear';
  import type { Sheet } from '$lib/engine/sheet/sheet';
  import { untrack } from 'svelte';
  import * as v from 'valibot';
  import BottomSheet from '../kit/BottomSheet.svelte';
  import Button from '../kit/Button.svelte';
  import Field from '../kit/Field.svelte';
  import Row from '../kit/Row.svelte';
  import Stepper from '../kit/Stepper.svelte';
  import ModifierPicker from '../play/ModifierPicker.svelte';
  import { modifierInWords } from '../play/targets';
  import TraitFields from './TraitFields.svelte';

  interface Props {
    item?: Gear;
    sheet: Sheet;
    onplay: (request: Request) => unknown;
    onclose: () => void;
  }

  let { item, sheet, onplay, onclose }: Props = $props();

  const formId = $props.id();
  const start = untrack(() => item);

  let name = $state(start?.name ?? '');
  let count = $state(start?.count ?? 1);
  let traits = $state<Traits>(v.parse(TraitsSchema, start ?? {}));
  let added = $state.raw<Modifier[]>([]);

  function save(event: SubmitEvent): void {
    event.preventDefault();
    const modifiers = [...(traits.modifiers ?? []), ...added];
    const made = $state.snapshot({
      ...traits,
      name: name.trim(),
      count,
      modifiers: start?.modifiers || modifiers.length > 0 ? modifiers : undefined
    });
    onplay(start ? request('edit-item', { item: start.id, changes: made }) : request('add-item', made));
  }
</script>

<BottomSheet title={start ? `Change ${start.name}` : 'Add an item'} {onclose}>
  <form id={formId} class="stack" onsubmit={save}>
    <Field label="Name">
      <input required maxlength="200" dir="auto" autocomplete="off" bind:value={name} />
    </Field>
    <Stepper label="How many" min={0} max={999_999} bind:value={count} />
    <TraitFields game={sheet.rulebook.game} kept={sheet.rulebook.wares.get(start?.ware ?? '')} bind:traits />
    <details open={Boolean(start?.modifiers?.length)}>
      <summary>Modifiers, while worn or in hand</summary>
      <div class="stack">
        {#each traits.modifiers ?? [] as modifier, index (index)}
          <Row title={modifierInWords(modifier, sheet)}>
            <Button variant="quiet" onclick={() => traits.modifiers?.splice(index, 1)}>Remove</Button>
          </Row>
        {/each}
        <ModifierPicker {sheet} onchange={(modifiers) => (added = modifiers)} />
      </div>
    </details>
  </form>
  {#snippet footer()}
    <div class="actions"><button class="primary" form={formId}>{start ? 'Save' : 'Add'}</button></div>
  {/snippet}
</BottomSheet>
