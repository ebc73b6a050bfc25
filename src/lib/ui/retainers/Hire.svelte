<script lang="ts">
  import type { Sheet } from '$lib/engine/sheet/sheet';
  import UserPlus from '@lucide/svelte/icons/user-plus';
  import Button from '../kit/Button.svelte';
  import { playMoves } from '../session/moves';
  import { retainersOf } from './serving';
  import { hiring } from './steps';

  let { sheet }: { sheet: Sheet } = $props();

  function hire(): Promise<unknown> {
    const master = sheet;
    return playMoves(async () => hiring(master, await retainersOf(master.character.id)));
  }
</script>

<Button onclick={hire}><UserPlus size={20} />Hire a retainer</Button>
