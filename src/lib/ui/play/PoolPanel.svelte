<script lang="ts">
  import { request } from '$lib/engine/core';
  import { show } from '$lib/engine/sheet/stat';
  import Dialog from '../kit/Dialog.svelte';
  import Button from '../kit/Button.svelte';
  import Keys from '../kit/Keys.svelte';
  import Row from '../kit/Row.svelte';
  import Stepper from '../kit/Stepper.svelte';
  import NumberCard from './NumberCard.svelte';
  import type { Panel, PanelProps } from './panel';

  let { id, sheet, onplay, onopen, onclose }: PanelProps & { id: string; onopen: (panel: Panel) => void } =
    $props();

  const pool = $derived(sheet.pool(id));
  const maximum = $derived(sheet.stat(`${id}.max`));
  let wanted = $derived(pool?.value ?? 0);

  function set(value: number): void {
    onplay(request('set-pool', { pool: id, value }));
  }
</script>

{#if pool}
  {const { max = Infinity } = $derived(pool)}
  <Dialog title={pool.name} subtitle={pool.text} {onclose}>
    {#if maximum && !pool.sums}<NumberCard stat={maximum} {sheet} {onplay} />{/if}
    {#if pool.sums}
      <div class="list">
        {#each sheet.pools.filter((part) => pool.sums?.includes(part.id) && part.max) as part (part.id)}
          <Row
            title={part.name}
            detail="{part.shown} of {part.shownMax} left"
            onclick={() => onopen({ kind: 'pool', id: part.id })}
          />
        {/each}
      </div>
    {:else if pool.steps}
      <p class="hint">Now {pool.shown}. Set it by hand:</p>
      <Keys
        label="Set by hand"
        values={[...new Set([0, ...pool.steps])].filter((sides) => sides <= max)}
        format={(sides) => show({ format: 'die' }, sides)}
        onpick={set}
      />
    {:else}
      <Stepper label="Now" min={pool.min ?? 0} {max} bind:value={wanted} />
      <div class="actions">
        {#if pool.rolls}
          {const stat = $derived(pool.rolls)}
          <Button onclick={() => onplay(request('roll', { stat }))}>Roll</Button>
        {/if}
        {#if pool.role !== 'health'}
          <Button disabled={pool.value <= 0} onclick={() => onplay(request('spend', { pool: id }))}>
            Use one
          </Button>
        {/if}
        <Button variant="primary" disabled={wanted === pool.value} onclick={() => set(wanted)}>
          Set by hand
        </Button>
      </div>
    {/if}
  </Dialog>
{/if}
