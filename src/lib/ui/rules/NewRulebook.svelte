<script lang="ts">
  import { goto } from '$app/navigation';
  import { loadCatalogue } from '$lib/rules/catalogue';
  import { blankRulebook } from '$lib/rules/own-game';
  import type { RulebookData } from '$lib/rules/rulebook-data';
  import { sources } from '$lib/rules/sources';
  import { newId } from '$lib/store/ids';
  import { drafts } from '$lib/store/kinds/rulebook-draft';
  import { LONGEST_NAME } from '$lib/store/limits';
  import { saveRulebook } from '$lib/store/own-rulebooks';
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

  /** It is saved as a revision, and not as a draft, so that it can be played at once. */
  function startBlank(): Promise<void> {
    return task.run(async () => {
      const data = await blankRulebook(name.value.trim() || 'Our game', newId);
      await saveRulebook(data);
      await name.forget();
      await goto(rulesAddress({ book: data.id }), { replaceState: true });
    });
  }
</script>

<Dialog title="New rulebook" {onclose}>
  <Field label="Name">
    <input dir="auto" maxlength={LONGEST_NAME} placeholder="Our rules" bind:value={name.value} />
  </Field>
  {#if task.problem}<Notice title="Not saved">{task.problem}</Notice>{/if}
  <div class="list">
    <Row
      title="A blank game"
      detail="Three scores, hit points and a coin, to make your own"
      onclick={startBlank}
    />
  </div>
  <h3 class="caption">Or start from a rulebook</h3>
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
      {#each games.filter((game) => !game.isPack && !sources.some(({ id }) => id === game.id)) as game (game.id)}
        <Row
          title={game.name}
          detail={gistOf(game.text)}
          onclick={() => start({ game: game.id, rules: [], settings: {} })}
        />
      {/each}
    </div>
  {/await}
</Dialog>
