<script lang="ts">
  import { request } from '$lib/engine/core';
  import { DAY, dayOf, HOUR, MINUTE } from '$lib/engine/time';
  import Dialog from '../kit/Dialog.svelte';
  import Button from '../kit/Button.svelte';
  import Stepper from '../kit/Stepper.svelte';
  import type { PanelProps } from './panel';

  let { sheet, onplay, onclose }: PanelProps = $props();

  let day = $derived(dayOf(sheet.character.clock));
  let hour = $derived(Math.floor((sheet.character.clock % DAY) / HOUR));
  let minute = $derived(Math.floor((sheet.character.clock % HOUR) / MINUTE));

  function set(): void {
    onplay(request('set-clock', { clock: (day - 1) * DAY + hour * HOUR + minute * MINUTE }));
  }
</script>

<Dialog title="Set the clock" subtitle="No time passes, and no timer moves." {onclose}>
  <Stepper label="Day" min={1} max={99_999} bind:value={day} />
  <Stepper label="Hour" min={0} max={23} bind:value={hour} />
  <Stepper label="Minute" min={0} max={59} step={10} bind:value={minute} />
  <div class="actions"><Button variant="primary" onclick={set}>Set</Button></div>
</Dialog>
