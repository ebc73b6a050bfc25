<!-- What the whole band does at once: one roll each, or the same XP each. -->
<script lang="ts">
  import { request } from '$lib/engine/core';
  import { sectionsOf } from '$lib/engine/sheet/layout';
  import Dialog from '../kit/Dialog.svelte';
  import Button from '../kit/Button.svelte';
  import Keypad from '../kit/Keypad.svelte';
  import type { PanelProps } from '../play/panel';
  import { rolledFor } from '../play/rolling';

  let { sheet, onplay, onclose }: PanelProps = $props();

  let awarding = $state(false);

  const sections = $derived(
    sectionsOf(sheet)
      .map(({ name, stats }) => ({ name, stats: stats.filter((stat) => rolledFor(stat, sheet)) }))
      .filter(({ name }) => name === 'Saves' || name === 'Abilities')
  );
</script>

<Dialog
  title="Everyone"
  subtitle={awarding ? 'XP for each of the living' : 'Each of the living rolls'}
  {onclose}
>
  {#if awarding}
    <Keypad action="Award" min={1} max={999_999} onenter={(amount) => onplay(request('xp', { amount }))} />
  {:else}
    {#each sections as { name, stats } (name)}
      <h3 class="caption">{name}</h3>
      <div class="keys">
        {#each stats as stat (stat.id)}
          <Button onclick={() => onplay(request('roll', { stat: stat.id }))}>
            {name === 'Saves' ? (stat.short ?? stat.name) : stat.name}
          </Button>
        {/each}
      </div>
    {/each}
    {#if sheet.defines('xp')}<div class="actions">
        <Button onclick={() => (awarding = true)}>Award XP</Button>
      </div>{/if}
  {/if}
</Dialog>

<style>
  .keys {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(6.25rem, 1fr));
    gap: 6px;
  }
  .keys > :global(button) {
    padding-inline: 4px;
  }
</style>
