<script lang="ts">
  import { counted } from '$lib/engine/words';
  import { readStatLines, toKeep, tryReading } from '$lib/monsters/stat-line/read';
  import type { PartyBestiary } from '$lib/party/bestiary';
  import { newId } from '$lib/store/ids';
  import { saveMonsters } from '$lib/store/kinds/monster';
  import { LONGEST_PROSE } from '$lib/store/limits';
  import Button from '../../kit/Button.svelte';
  import Dialog from '../../kit/Dialog.svelte';
  import Field from '../../kit/Field.svelte';
  import { Held } from '../../kit/held.svelte';
  import Notice from '../../kit/Notice.svelte';
  import Resumed from '../../kit/Resumed.svelte';
  import Switch from '../../kit/Switch.svelte';
  import { Task } from '../../kit/task.svelte';
  import Review from './Review.svelte';

  let { bestiary, onclose }: { bestiary: PartyBestiary; onclose: () => void } = $props();

  const NONE = 'No stat line was found. It needs AC, hit dice or hit points, and one thing more.';

  /** Each one's switch is kept by its place and its name, and so holds while the text is corrected. */
  const form = new Held(
    () => 'stat-lines',
    () => ({ text: '', leftOut: {} as Record<string, boolean> })
  );
  const task = new Task();

  const { read: readings = [], fault } = $derived(
    tryReading(() => readStatLines(form.value.text, bestiary.written))
  );
  const keys = $derived(readings.map(({ monster }, place) => `${place} ${monster.name}`));
  const kept = $derived(readings.filter((_, place) => !form.value.leftOut[keys[place] ?? '']));
  const error = $derived(fault ?? (form.value.text.trim() && readings.length === 0 ? NONE : undefined));

  async function save(): Promise<void> {
    await task.run(async () => {
      await form.handIn(() => saveMonsters(kept.map((reading) => ({ ...toKeep(reading), id: newId() }))));
    });
    if (!task.problem) onclose();
  }
</script>

<Dialog title="Paste stat lines" subtitle="Check each one before it is saved" {onclose}>
  <Resumed {form} />
  <Field
    label="Stat lines"
    {error}
    hint={form.value.text
      ? undefined
      : 'One or many, from an adventure, a blog or a PDF, in any common style.'}
  >
    <textarea rows="4" spellcheck="false" maxlength={LONGEST_PROSE} bind:value={form.value.text}></textarea>
  </Field>
  {#each readings as reading, place (place)}
    {const key = $derived(keys[place] ?? '')}
    <section class="card stack" aria-label={reading.monster.name}>
      <div class="spread">
        <h3 class="display" dir="auto">{reading.monster.name}</h3>
        {#if readings.length > 1}
          <Switch
            bare
            label="Save {reading.monster.name}"
            checked={!form.value.leftOut[key]}
            onchange={(on) => (form.value.leftOut[key] = !on)}
          />
        {/if}
      </div>
      <Review {reading} fill={bestiary.fill} />
    </section>
  {/each}
  {#snippet footer()}
    {#if task.problem}<Notice title="Not saved">{task.problem}</Notice>{/if}
    <Button variant="primary" disabled={kept.length === 0} onclick={save}>
      Save {kept.length > 0 ? counted(kept.length, 'monster') : ''}
    </Button>
  {/snippet}
</Dialog>

<style>
  h3 {
    font-size: var(--size-lead);
  }
</style>
