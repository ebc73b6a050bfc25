<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import { onMount } from 'svelte';
  import Button from '../kit/Button.svelte';
  import { habit } from '../session/habit.svelte';

  let { onroll, disabled }: { onroll: (real: boolean) => void; disabled?: boolean } = $props();

  // If the habit cannot be read, both buttons still work.
  onMount(() => void Promise.allSettled([habit.load()]));
</script>

<div class="actions">
  <Button variant={habit.real ? 'primary' : undefined} {disabled} onclick={() => onroll(true)}>
    Enter my roll
  </Button>
  <Button variant={habit.real ? undefined : 'primary'} {disabled} onclick={() => onroll(false)}>
    <Dices size={20} />Roll
  </Button>
</div>
