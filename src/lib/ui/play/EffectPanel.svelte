<script lang="ts">
  import { request } from '$lib/engine/core';
  import type { Modifier } from '$lib/engine/modifier';
  import { labelOf } from '$lib/engine/sheet/effects';
  import { movesAbout } from '$lib/engine/sheet/layout';
  import type { Span } from '$lib/engine/time';
  import Dialog from '../kit/Dialog.svelte';
  import Button from '../kit/Button.svelte';
  import ModifierPicker from './ModifierPicker.svelte';
  import type { PanelProps } from './panel';
  import SpanPicker from './SpanPicker.svelte';
  import { changesBy } from './targets';

  let { id, sheet, onplay, onclose }: PanelProps & { id: number } = $props();

  let timing = $state(false);
  let adding = $state(false);
  let modifiers = $state.raw<Modifier[]>([]);
  let span = $state.raw<Span | undefined>({ rounds: 1 });

  const held = $derived(sheet.held.find(({ effect }) => effect.id === id));
  const touched = $derived(held ? changesBy(held.name, sheet) : []);
</script>

{#if held}
  <Dialog title={labelOf(held, sheet)} {onclose}>
    {#if held.condition.text}<p>{held.condition.text}</p>{/if}
    {#if touched.length > 0}<p class="hint">{touched.join(' · ')}</p>{/if}
    {#if timing}
      <SpanPicker endless bind:span />
      <div class="actions">
        <Button variant="primary" onclick={() => onplay(request('set-timer', { effect: id, for: span }))}>
          Set the timer
        </Button>
      </div>
    {:else if adding}
      <ModifierPicker {sheet} bind:modifiers />
      <div class="actions">
        <Button
          variant="primary"
          disabled={modifiers.length === 0}
          onclick={() => onplay(request('add-modifiers', { effect: id, modifiers }))}
        >
          Add
        </Button>
      </div>
    {:else if !sheet.has('dead')}
      <div class="actions">
        {#each movesAbout(sheet, 'effect', id) as offer (offer.request.move)}
          <Button onclick={() => onplay(offer.request)}>{offer.name}</Button>
        {/each}
        {#if held.condition.kind === 'trait'}
          <Button onclick={() => (adding = true)}>Add a modifier</Button>
        {:else}
          <Button onclick={() => (timing = true)}>Set a timer</Button>
        {/if}
        <Button variant="primary" onclick={() => onplay(request('remove-condition', { effect: id }))}>
          End it
        </Button>
      </div>
    {/if}
  </Dialog>
{/if}
