<script lang="ts">
  import { LONGEST_LINE } from '$lib/store/limits';
  import type { Summary } from '$lib/store/roster';
  import Dialog from '../kit/Dialog.svelte';
  import Field from '../kit/Field.svelte';
  import { Held } from '../kit/held.svelte';
  import Resumed from '../kit/Resumed.svelte';

  interface Props {
    summary: Summary;
    /** Gives whether the words were saved. */
    oninscribe: (words: { cause: string; epitaph: string }) => Promise<boolean>;
    onclose: () => void;
  }

  let { summary, oninscribe, onclose }: Props = $props();

  const form = new Held(() => `stone:${summary.id}`, carved);

  function carved(): { cause: string; epitaph: string } {
    const { cause = '', epitaph = '' } = summary.deaths.at(-1) ?? {};
    return { cause, epitaph };
  }

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (!(await oninscribe(form.over(carved())))) return;
    void form.forget();
    onclose();
  }
</script>

<Dialog title="Here lies {summary.name}" {onclose}>
  <Resumed {form} />
  <form class="stack" onsubmit={submit}>
    <Field label="Cause of death">
      <input maxlength={LONGEST_LINE} dir="auto" bind:value={form.value.cause} />
    </Field>
    <Field label="Epitaph">
      <input maxlength={LONGEST_LINE} dir="auto" bind:value={form.value.epitaph} />
    </Field>
    <div class="actions"><button class="primary">Carve it</button></div>
  </form>
</Dialog>
