<script lang="ts">
  import { request } from '$lib/engine/core';
  import { offered } from '$lib/engine/edits';
  import type { Span } from '$lib/engine/time';
  import Plus from '@lucide/svelte/icons/plus';
  import { editing } from '../kit/back.svelte';
  import Dialog from '../kit/Dialog.svelte';
  import Button from '../kit/Button.svelte';
  import Filtered from '../kit/Filtered.svelte';
  import Row from '../kit/Row.svelte';
  import OwnModifier from './OwnModifier.svelte';
  import type { PanelProps } from './panel';
  import SpanPicker from './SpanPicker.svelte';

  let { sheet, onplay, onclose }: PanelProps = $props();

  let span = $state.raw<Span>();

  const own = $derived(editing.what === 'modifier');
  const conditions = $derived(
    offered(sheet.rulebook.conditions)
      .filter(({ ruled, kind }) => !ruled && kind !== 'timer')
      .sort((one, other) => one.name.localeCompare(other.name))
  );
</script>

<Dialog title={own ? 'Your own modifier' : 'Add a condition'} {onclose}>
  <SpanPicker endless bind:span />
  {#if own}
    <OwnModifier {sheet} {span} {onplay} />
  {:else}
    <Button onclick={() => (editing.what = 'modifier')}><Plus size={18} />Your own modifier</Button>
    <Filtered things={conditions}>
      {#snippet row({ id, name, text })}
        <Row
          title={name}
          detail={text}
          onclick={() => onplay(request('add-condition', { condition: id, for: span }))}
        />
      {/snippet}
    </Filtered>
  {/if}
</Dialog>
