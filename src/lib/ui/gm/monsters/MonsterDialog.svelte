<!-- Types a monster, or changes one. The typing is held until it is handed in. -->
<script lang="ts">
  import type { Monster } from '$lib/monsters/monster';
  import { tryReading } from '$lib/monsters/stat-line/read';
  import { formOf, readTyped } from '$lib/monsters/stat-line/typed';
  import type { FieldId } from '$lib/monsters/stat-line/write';
  import type { PartyBestiary } from '$lib/party/bestiary';
  import { LONGEST_LINE, LONGEST_NAME, LONGEST_PROSE } from '$lib/store/limits';
  import Button from '../../kit/Button.svelte';
  import Dialog from '../../kit/Dialog.svelte';
  import Field from '../../kit/Field.svelte';
  import { Held } from '../../kit/held.svelte';
  import Notice from '../../kit/Notice.svelte';
  import Resumed from '../../kit/Resumed.svelte';
  import { Task } from '../../kit/task.svelte';
  import { labelsFor, type Label } from './labels';
  import Review from './Review.svelte';

  interface Props {
    title: string;
    /** Names the typing, among all that is held. */
    of: string;
    start: Monster;
    bestiary: PartyBestiary;
    action?: string;
    /** Is given a function that lays the typing over the monster as it then stands. */
    onsave: (typedOver: (monster: Monster) => Monster) => unknown;
    onclose: () => void;
  }

  let { title, of, start, bestiary, action = 'Save', onsave, onclose }: Props = $props();

  const PLAIN = { autocapitalize: 'off', autocomplete: 'off', spellcheck: false } as const;

  const form = new Held(
    () => `monster:${of}`,
    () => formOf(start, bestiary.written)
  );
  const task = new Task();

  const { written } = $derived(bestiary);
  const labels = $derived(labelsFor(written));
  const hasAc = $derived(bestiary.rulebook.capabilities.has('d20-attack'));
  const usual: FieldId[] = $derived(
    hasAc
      ? ['ac', 'hd', 'attacks', 'attack', 'morale', 'specials']
      : ['armour', 'hp', 'scores', 'attacks', 'specials']
  );
  const { read: reading, fault } = $derived(tryReading(() => readTyped(form.value, written)));

  async function save(): Promise<void> {
    await task.run(async () => {
      await onsave((monster) => readTyped(form.over(formOf(monster, written)), written).monster);
      await form.forget();
    });
    if (!task.problem) onclose();
  }
</script>

{#snippet fields(some: Label[])}
  <div class="fields">
    {#each some as { id, label, example, long } (id)}
      <div class={{ long }}>
        <Field {label}>
          {#if long}
            <textarea
              rows="1"
              {...PLAIN}
              placeholder={example}
              maxlength={LONGEST_PROSE}
              bind:value={form.value[id]}></textarea>
          {:else}
            <input {...PLAIN} placeholder={example} maxlength={LONGEST_LINE} bind:value={form.value[id]} />
          {/if}
        </Field>
      </div>
    {/each}
  </div>
{/snippet}

<Dialog {title} {onclose}>
  <Resumed {form} />
  <Field label="Name"><input dir="auto" maxlength={LONGEST_NAME} bind:value={form.value.name} /></Field>
  {@render fields(labels.filter(({ id }) => usual.includes(id)))}
  <details>
    <summary>More figures</summary>
    {@render fields(labels.filter(({ id }) => !usual.includes(id)))}
  </details>
  <Field label="Notes">
    <textarea dir="auto" rows="2" maxlength={LONGEST_PROSE} bind:value={form.value.notes}></textarea>
  </Field>
  {#if reading}<Review
      reading={{ ...reading, monster: { ...reading.monster, notes: undefined } }}
      fill={bestiary.fill}
    />{/if}
  {#snippet footer()}
    {#if fault}<Notice>{fault}</Notice>{/if}
    {#if task.problem}<Notice title="Not saved">{task.problem}</Notice>{/if}
    <Button variant="primary" disabled={!reading?.monster.name} onclick={save}>{action}</Button>
  {/snippet}
</Dialog>

<style>
  .fields {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(max(7rem, 40%), 1fr));
    grid-auto-flow: dense;
    gap: var(--gap);
  }
  .long {
    grid-column: 1 / -1;
  }
  textarea {
    min-height: var(--tap);
    padding-block: 10px;
    field-sizing: content;
  }
  ::placeholder {
    font-style: italic;
  }
</style>
