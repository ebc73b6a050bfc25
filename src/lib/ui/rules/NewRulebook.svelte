<script lang="ts">
  import { goto } from '$app/navigation';
  import { loadCatalogue } from '$lib/rules/catalogue';
  import type { RulebookData } from '$lib/rules/rulebook-data';
  import { sources } from '$lib/rules/sources';
  import { newId } from '$lib/store/ids';
  import { drafts } from '$lib/store/kinds/rulebook-draft';
  import { LONGEST_NAME } from '$lib/store/limits';
  import Dialog from '../kit/Dialog.svelte';
  import Field from '../kit/Field.svelte';
  import { Held } from '../kit/held.svelte';
  import Notice from '../kit/Notice.svelte';
  import Row from '../kit/Row.svelte';
  import { Task } from '../kit/task.svelte';
  import { rulesAddress } from './opening';
  import { gistOf } from './words';

  let { rulebooks, onclose }: { rulebooks: RulebookData[]; onclose: () => void } = $props();

  const task = new Task();
  const id = newId();
  const name = new Held(
    () => 'new-rulebook',
    () => ''
  );

  function start(from: Pick<RulebookData, 'game' | 'rules' | 'settings' | 'packs'>): Promise<void> {
    return task.run(async () => {
      await drafts.save({ ...from, id, revision: 0, name: name.value.trim() || 'Our rules' });
      await name.forget();
      await goto(rulesAddress({ book: id }), { replaceState: true });
    });
  }
</script>

<Dialog title="New rulebook" {onclose}>
  <Field label="Name">
    <input dir="auto" maxlength={LONGEST_NAME} placeholder="Our rules" bind:value={name.value} />
  </Field>
  {#if task.problem}<Notice title="Not saved">{task.problem}</Notice>{/if}
  <h3 class="caption">Start from a rulebook</h3>
  <div class="list">
    {#each rulebooks as rulebook (rulebook.id)}<Row
        title={rulebook.name}
        detail={sources.find(({ id }) => id === rulebook.id)?.blurb}
        onclick={() => start(rulebook)}
      />{/each}
  </div>
  <h3 class="caption">Or from a bare base game</h3>
  {#await loadCatalogue() then { games }}
    <div class="list">
      {#each games as game (game.id)}
        <Row
          title={game.name}
          detail={gistOf(game.text)}
          onclick={() => start({ game: game.id, rules: [], settings: {} })}
        />
      {/each}
    </div>
  {/await}
</Dialog>
