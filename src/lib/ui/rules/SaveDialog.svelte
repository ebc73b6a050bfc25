<!-- Makes a revision of a draft, and moves characters to it. -->
<script lang="ts">
  import type { RulebookData } from '$lib/rules/rulebook-data';
  import { LONGEST_NAME } from '$lib/store/limits';
  import Dialog from '../kit/Dialog.svelte';
  import Button from '../kit/Button.svelte';
  import Field from '../kit/Field.svelte';
  import { Held } from '../kit/held.svelte';
  import { Live } from '../kit/live.svelte';
  import Notice from '../kit/Notice.svelte';
  import ReadFailure from '../kit/ReadFailure.svelte';
  import { Task } from '../kit/task.svelte';
  import Adopters from './Adopters.svelte';
  import { adopt, followersOf, sheetsOn } from './adoption';
  import type { RulebookDraft } from './draft.svelte';

  interface Props {
    draft: RulebookDraft;
    /** The character whose rules page this is. */
    characterId?: string;
    newer?: RulebookData;
    onsaved: (revision: RulebookData, moved: string[]) => unknown;
    onclose: () => void;
  }

  let { draft, characterId, newer, onsaved, onclose }: Props = $props();

  const task = new Task();
  const candidates = new Live([], () => sheetsOn(draft.data.game));
  const sheets = $derived(candidates.value ?? []);

  const name = new Held(
    () => `rulebook-name:${draft.data.id}`,
    () => (draft.isBuiltIn ? `Our ${draft.data.name}` : draft.data.name)
  );
  let chosen = $derived(followersOf(draft.data.id, characterId, sheets));

  async function save(): Promise<void> {
    const revision = await draft.save(name.value.trim());
    await name.forget();
    const moved = (await adopt(revision, chosen)) ? chosen.map(({ character }) => character.id) : [];
    await onsaved(revision, moved);
  }
</script>

<Dialog
  title="Save the rules"
  subtitle={draft.isBuiltIn ? 'As a rulebook of your own' : 'As a new revision'}
  {onclose}
>
  <Field label="Name of the rulebook">
    <input dir="auto" maxlength={LONGEST_NAME} bind:value={name.value} />
  </Field>
  <ul aria-label="Changes to the rules">
    {#each draft.changes as change, place (place)}<li>{change}</li>{/each}
  </ul>
  {#if newer}<p class="hint">What revision {newer.revision} changed is kept too.</p>{/if}
  {#each draft.withPacks.setAside as { pack, part, reason }, place (place)}
    <Notice tone="gold" title="{part?.name || pack.name} will be set aside">{reason}</Notice>
  {/each}
  <ReadFailure of={candidates} />
  <Adopters rulebook={draft.withPacks.rulebook} {sheets} bind:chosen />
  {#snippet footer()}
    {#if task.problem}<Notice title="Not saved">{task.problem}</Notice>{/if}
    <Button
      variant="primary"
      disabled={name.value.trim() === '' || !candidates.loaded}
      onclick={() => task.run(save)}
    >
      {chosen.length > 0 ? 'Save and play' : 'Save rulebook'}
    </Button>
  {/snippet}
</Dialog>
