<!-- What the GM did last, row by row, beside Undo. It never times out, and outlasts a reload. -->
<script lang="ts">
  import Undo2 from '@lucide/svelte/icons/undo-2';
  import Button from '../kit/Button.svelte';
  import Confirm from '../kit/Confirm.svelte';
  import Lines from '../move/Lines.svelte';
  import { focusable } from './focusable';
  import type { GmScreen } from './screen.svelte';

  let { screen }: { screen: GmScreen } = $props();

  const last = $derived(screen.live.value?.last);

  let confirming = $state(false);

  async function undo(): Promise<void> {
    await screen.undo();
    confirming = false;
  }
</script>

<div class="last">
  <div role="status" {@attach last && focusable}>
    {#if last}{#key last.number}<Lines lines={last.lines} />{/key}{/if}
  </div>
  {#if last}
    <Button variant="quiet" onclick={() => (last.caution ? (confirming = true) : screen.undo())}>
      <Undo2 size={18} />Undo
    </Button>
  {/if}
</div>

{#if confirming && last?.caution}
  <Confirm
    title="Take this back?"
    action="Take it back"
    onconfirm={undo}
    onclose={() => (confirming = false)}
  >
    <p><strong>{last.lines[0]?.text}</strong></p>
    <p>{last.caution}</p>
  </Confirm>
{/if}

<style>
  .last {
    display: flex;
    align-items: end;
    gap: var(--gap);
  }

  .last > :global(button) {
    flex: none;
  }

  /* A long result must not push the keys off the screen. */
  [role='status'] {
    flex: 1;
    align-self: center;
    max-height: 28dvh;
    overflow-y: auto;
    scrollbar-color: var(--soft) transparent;
    /* A glow along the foot says that there is more. The first layer scrolls in to cover it at the end. */
    background:
      linear-gradient(var(--surface) 0 0) bottom / 100% 20px no-repeat local,
      radial-gradient(farthest-side at bottom, color-mix(in srgb, var(--gold) 60%, transparent), transparent)
        bottom / 100% 20px no-repeat;
  }

  @media (width >= 900px) {
    [role='status'] {
      max-height: 36dvh;
    }
  }
</style>
