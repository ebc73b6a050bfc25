<script lang="ts">
  import type { Portion } from '$lib/engine/hand-out';
  import { TURN, type Span } from '$lib/engine/time';
  import Dialog from '../kit/Dialog.svelte';
  import Button from '../kit/Button.svelte';
  import Switch from '../kit/Switch.svelte';
  import SpanPicker from '../play/SpanPicker.svelte';

  interface Props {
    /** Seconds that the turn tracker has counted since time was last handed out. */
    untold: number;
    onadd: (time: Portion['time']) => void;
    onclose: () => void;
  }

  let { untold, onadd, onclose }: Props = $props();

  let span: Span | undefined = $derived({ turns: Math.max(1, Math.floor(untold / TURN)) });
  let resting = $state(false);
</script>

<Dialog title="Time passed" subtitle="For everyone. Lights and timers run down" {onclose}>
  <SpanPicker bind:span />
  <Switch label="Spent resting" hint="Eight hours are a night" bind:checked={resting} />
  {#snippet actions()}
    <Button variant="primary" onclick={() => span && onadd({ span, resting })}>Add</Button>
  {/snippet}
</Dialog>
