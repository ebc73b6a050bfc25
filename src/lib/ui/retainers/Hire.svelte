<script lang="ts">
  import type { Sheet } from '$lib/engine/sheet/sheet';
  import { readCompany } from '$lib/store/company';
  import UserPlus from '@lucide/svelte/icons/user-plus';
  import Button from '../kit/Button.svelte';
  import { playMoves } from '../session/moves';

  let { sheet }: { sheet: Sheet } = $props();

  let choosing = $state(false);

  function hire(): Promise<unknown> {
    const master = sheet;
    return playMoves(async () =>
      (await import('./steps')).hiring(master, await readCompany(master.character.id))
    );
  }
</script>

<div class="actions">
  <Button onclick={hire}><UserPlus size={20} />Hire a retainer</Button>
  <Button onclick={() => (choosing = true)}>Choose who serves</Button>
</div>

{#if choosing}
  {#await import('./TakeOn.svelte') then { default: TakeOn }}
    <TakeOn {sheet} onclose={() => (choosing = false)} />
  {/await}
{/if}
