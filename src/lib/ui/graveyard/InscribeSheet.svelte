<script lang="ts">
  import type { Summary } from '$lib/store/roster';
  import BottomSheet from '../kit/BottomSheet.svelte';
  import Field from '../kit/Field.svelte';

  interface Props {
    summary: Summary;
    oninscribe: (words: { cause: string; epitaph: string }) => unknown;
    onclose: () => void;
  }

  let { summary, oninscribe, onclose }: Props = $props();

  let cause = $derived(summary.deaths.at(-1)?.cause ?? '');
  let epitaph = $derived(summary.deaths.at(-1)?.epitaph ?? '');

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    oninscribe({ cause, epitaph });
  }
</script>

<BottomSheet title="Here lies {summary.name}" {onclose}>
  <form class="stack" onsubmit={submit}>
    <Field label="Cause of death"><input maxlength="200" dir="auto" bind:value={cause} /></Field>
    <Field label="Epitaph"><input maxlength="200" dir="auto" bind:value={epitaph} /></Field>
    <div class="actions"><button class="primary">Carve it</button></div>
  </form>
</BottomSheet>
