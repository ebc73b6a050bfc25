<script lang="ts">
  import { page } from '$app/state';
  import { backUpCharacter, backUpEverything } from '$lib/store/backup';
  import { noteBackup } from '$lib/store/backup-dates';
  import { readBackup } from '$lib/store/backup-file';
  import { characters } from '$lib/store/characters';
  import { listCharacters, type Summary } from '$lib/store/roster';
  import Bin from '$lib/ui/data/Bin.svelte';
  import CarryAcross from '$lib/ui/data/CarryAcross.svelte';
  import Damaged from '$lib/ui/data/Damaged.svelte';
  import { datedName } from '$lib/ui/data/dates';
  import type { Outgoing } from '$lib/ui/data/outgoing';
  import RestoreDialog from '$lib/ui/data/RestoreDialog.svelte';
  import Safety from '$lib/ui/data/Safety.svelte';
  import InstallOffer from '$lib/ui/install/InstallOffer.svelte';
  import { address } from '$lib/ui/kit/address';
  import { editing } from '$lib/ui/kit/back.svelte';
  import Button from '$lib/ui/kit/Button.svelte';
  import Field from '$lib/ui/kit/Field.svelte';
  import FileDialog from '$lib/ui/kit/FileDialog.svelte';
  import { Live } from '$lib/ui/kit/live.svelte';
  import Notice from '$lib/ui/kit/Notice.svelte';
  import Page from '$lib/ui/kit/Page.svelte';
  import ReadFailure from '$lib/ui/kit/ReadFailure.svelte';
  import { Task } from '$lib/ui/kit/task.svelte';

  const roster = new Live([characters], listCharacters);
  const task = new Task();

  let chosenId = $state(page.url.searchParams.get('id'));
  let outgoing = $state.raw<Outgoing>();

  const chosen = $derived(roster.value?.find(({ id }) => id === chosenId) ?? roster.value?.[0]);

  async function backUpAll(): Promise<void> {
    const text = await backUpEverything();
    const onsent = (): Promise<void> => task.run(() => noteBackup(readBackup(text)));
    outgoing = { title: 'Your backup is ready', name: datedName('Tankard backup'), text, onsent };
  }

  async function backUpOne({ id, name }: Summary): Promise<void> {
    outgoing = {
      title: `${name}’s backup is ready`,
      name: datedName(`${name} backup`),
      text: await backUpCharacter(id)
    };
  }
</script>

<Page title="Backups and data" subtitle="Everything lives on this phone" back={address('characters/')}>
  <Damaged onexport={(file) => (outgoing = file)} />
  <Safety />
  <InstallOffer />
  <CarryAcross />
  <ReadFailure of={roster} />
  {#if chosen}
    <section class="card stack" aria-labelledby="one">
      <h2 id="one">One character</h2>
      <Field label="Character" hint="Its backup holds its journal, its retainers and its rulebook.">
        <select bind:value={() => chosen.id, (id) => (chosenId = id)}>
          {#each roster.value as { id, name, title } (id)}<option value={id}>{name}, {title}</option>{/each}
        </select>
      </Field>
      <div class="actions">
        <a class="button" href={address('print/', { id: chosen.id })}>Print the sheet</a>
        <Button onclick={() => task.run(() => backUpOne(chosen))}>Back up this one</Button>
      </div>
    </section>
  {/if}
  <Bin onexport={(file) => (outgoing = file)} />

  {#snippet dock()}
    {#if task.problem}<Notice title="Not done">{task.problem}</Notice>{/if}
    <div class="actions">
      <Button onclick={() => (editing.what = 'restore')}>Restore</Button>
      <Button variant="primary" onclick={() => task.run(backUpAll)}>Back up everything</Button>
    </div>
  {/snippet}
</Page>

{#if outgoing}
  <FileDialog {...outgoing} onclose={() => (outgoing = undefined)}>
    <p>
      Send it somewhere off this phone: to yourself by mail or chat, or to a cloud drive. It holds private
      notes too.
    </p>
  </FileDialog>
{/if}
{#if editing.what === 'restore'}<RestoreDialog onclose={() => (editing.what = undefined)} />{/if}
