<!-- Makes a revision of a draft, and moves characters to it. -->
<script lang="ts">
  import type { RulebookData } from '$lib/rules/rulebook-data';
  import { untrack } from 'svelte';
  import BottomSheet from '../kit/BottomSheet.svelte';
  import Button from '../kit/Button.svelte';
  import Field from '../kit/Field.svelte';
  import { Live } from '../kit/live.svelte';
  import Notice from '../kit/Notice.svelte';
  import ReadFailure from '../kit/ReadFailure.svelte';
  import { Task } from '../kit/task.svelte';
  import Adopters from './Adopters.svelte';
  import { adopt, companyOf, familyPlayers, sheetsOn } from './adoption';
  import type { Draft } from './draft.svelte';

  interface Props {
    draft: Draft;
    /** The character whose rules page this is. */
    characterId?: string;
    onsaved: (revision: RulebookData, moved: string[]) => unknown;
    onclose: () => void;
  }

  let { draft, characterId, onsaved, onclose }: Props = $props();

  const task = new Task();
  const candidates = new Live([], () => sheetsOn(draft.game.id));
  const sheets = $derived(candidates.value ?? []);

  let name = $state(untrack(() => (draft.isBuiltIn ? `Our ${draft.data.name}` : draft.data.name)));
  // Those who play a built-in rulebook may sit at other tables, so only this character's company moves.
  let chosen = $derived(
    draft.isBuiltIn ? companyOf(characterId, sheets) : familyPlayers(draft.data.id, sheets)
  );

  async function save(): Promise<void> {
    const revision = await draft.save(name.trim());
    const moved = (await adopt(revision, chosen)) ? chosen.map(({ character }) => character.id) : [];
    await onsaved(revision, moved);
  }
</script>

<BottomSheet
  title="Save the rules"
  subtitle={draft.isBuiltIn ? 'As a rulebook of your own' : 'As a new revision'}
  {onclose}
>
  <Field label="Name of the rulebook"><input dir="auto" maxlength="80" bind:value={name} /></Field>
  <ul aria-label="Changes to the rules">
    {#each draft.changes as change, place (place)}<li>{change}</li>{/each}
  </ul>
  {#each draft.brewed.setAside as { rule, reason } (rule.id)}
    <Notice tone="gold" title="{rule.name} will be set aside">{reason}</Notice>
  {/each}
  <ReadFailure of={candidates} />
  <Adopters rulebook={draft.brewed.rulebook} {sheets} bind:chosen />
  {#snippet footer()}
    {#if task.problem}<Notice title="Not saved">{task.problem}</Notice>{/if}
    <Button
      variant="primary"
      disabled={name.trim() === '' || !candidates.loaded}
      onclick={() => task.run(save)}
    >
      {chosen.length > 0 ? 'Save and play' : 'Save rulebook'}
    </Button>
  {/snippet}
</BottomSheet>
