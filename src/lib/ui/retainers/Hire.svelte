<script lang="ts">
  import type { Sheet } from '$lib/engine/sheet/sheet';
  import UserPlus from '@lucide/svelte/icons/user-plus';
  import Button from '../kit/Button.svelte';
  import { mover } from '../session/mover.svelte';
  import { retainersOf } from './serving';

  let { sheet }: { sheet: Sheet } = $props();

  function hire(): Promise<unknown> {
    const master = sheet;
    return mover.run(async () => {
      const { hiring } = await import('./steps');
      return hiring(master, await retainersOf(master.character.id));
    });
  }
</script>

<Button onclick={hire}><UserPlus size={20} />Hire a retainer</Button>
