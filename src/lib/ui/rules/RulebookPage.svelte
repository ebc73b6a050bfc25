<script lang="ts">
  import { goto } from '$app/navigation';
  import { counted } from '$lib/engine';
  import type { RulebookData } from '$lib/rules/rulebook-data';
  import { removeRulebook } from '$lib/store/own-rulebooks';
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import QrCode from '@lucide/svelte/icons/qr-code';
  import { address } from '../kit/address';
  import { editing } from '../kit/back.svelte';
  import Dialog from '../kit/Dialog.svelte';
  import Button from '../kit/Button.svelte';
  import Confirm from '../kit/Confirm.svelte';
  import Notice from '../kit/Notice.svelte';
  import Page from '../kit/Page.svelte';
  import Row from '../kit/Row.svelte';
  import { Task } from '../kit/task.svelte';
  import MoveHost from '../session/MoveHost.svelte';
  import Code from '../share/Code.svelte';
  import AcceptRulebook from './AcceptRulebook.svelte';
  import BuiltInRules from './BuiltInRules.svelte';
  import type { RulebookDraft } from './draft.svelte';
  import ExportDialog from './ExportDialog.svelte';
  import ImportRules from './ImportRules.svelte';
  import TakenBack from './TakenBack.svelte';
  import { rulesAddress, type Whose } from './opening';
  import OwnRules from './OwnRules.svelte';
  import OwnSettings from './OwnSettings.svelte';
  import SaveDialog from './SaveDialog.svelte';

  interface Props {
    draft: RulebookDraft;
    whose: Whose;
    newer?: RulebookData;
    /** Called when the character has come to play another revision. */
    onmoved: () => void;
  }

  let { draft, whose, newer, onmoved }: Props = $props();

  const task = new Task();
  let open = $state<'menu' | 'send' | 'export' | 'discard' | 'delete'>();
  let offered = $state.raw<RulebookData>();

  const { saved, changes } = $derived(draft);
  const edition = $derived(
    draft.isBuiltIn ? 'built in' : saved ? `revision ${saved.revision}` : 'not saved yet'
  );

  function close(): void {
    open = offered = task.problem = editing.what = undefined;
  }

  function askToSave(): void {
    open = undefined;
    editing.what = 'save';
  }

  function takeHouseRules(data: RulebookData): void {
    draft.take(data);
    if (draft.changes.length === 0) throw new Error(`${data.name} has these rules already.`);
    askToSave();
  }

  async function showSaved({ id }: RulebookData, moved: string[]): Promise<void> {
    close();
    if (whose.id && moved.includes(whose.id)) onmoved();
    else await goto(rulesAddress({ book: id }), { replaceState: true });
  }

  async function discard(): Promise<void> {
    await draft.discard();
    if (saved) close();
    else await goto(rulesAddress({}), { replaceState: true });
  }

  async function remove(): Promise<void> {
    await removeRulebook(draft.data.id);
    await draft.discard();
    await goto(rulesAddress({}), { replaceState: true });
  }
</script>

<Page
  title={draft.data.name}
  subtitle="{draft.ownGame ? 'A game of your own' : draft.game.name} · {edition}"
  back={whose.id ? address('play/', { id: whose.id }) : rulesAddress({})}
  dock={changes.length > 0 ? unsaved : draft.isBuiltIn ? undefined : sending}
>
  {#snippet actions()}
    {#if saved}<Button variant="quiet" aria-label="Send" onclick={() => (open = 'send')}>
        <QrCode />
      </Button>{/if}
    <Button variant="quiet" aria-label="More" onclick={() => (open = 'menu')}><Ellipsis /></Button>
  {/snippet}
  {#if newer}
    <Notice tone="gold" title="Revision {newer.revision} is on this phone">
      {#snippet action()}
        {#if whose.id}
          <Button onclick={() => (offered = newer)}>See what changes</Button>
        {:else}
          <a class="button" href={rulesAddress({ book: newer.id })}>Open it</a>
        {/if}
      {/snippet}
    </Notice>
  {/if}
  <OwnRules {draft} {whose} />
  <ImportRules label="Import rules" destination={{ data: () => draft.snapshot, add: takeHouseRules }} />
  <OwnSettings {draft} />
  <BuiltInRules {draft} />
  <MoveHost />
</Page>

{#snippet sending()}
  <Button variant="primary" onclick={() => (open = 'send')}><QrCode size={20} />Send to the players</Button>
{/snippet}

{#snippet unsaved()}
  <TakenBack {draft} />
  <p class="hint" role="status">
    {changes.length === 1 ? changes[0] : counted(changes.length, 'change')}. Not in play until saved.
  </p>
  <div class="actions">
    <Button onclick={() => (open = 'discard')}>Discard</Button>
    <Button variant="primary" onclick={askToSave}>Save</Button>
  </div>
{/snippet}

{#if offered}
  <AcceptRulebook data={offered} onclose={close} />
{:else if editing.what === 'save'}
  <SaveDialog {draft} {newer} characterId={whose.id} onsaved={showSaved} onclose={close} />
{:else if open === 'send' && saved}
  <Dialog title="Send {saved.name}" subtitle="Each player taps Share, then Scan" onclose={close}>
    {#if changes.length > 0}
      <Notice tone="gold" title="Your changes are not in this code">
        {#snippet action()}<Button onclick={askToSave}>Save them first</Button>{/snippet}
      </Notice>
    {/if}
    <Code payload={{ kind: 'rulebook', rulebook: saved }} title={saved.name} />
  </Dialog>
{:else if open === 'export'}
  <ExportDialog data={draft.snapshot} hasChanges={changes.length > 0} onclose={close} />
{:else if open === 'menu'}
  <Dialog title={draft.data.name} onclose={close}>
    <div class="list">
      <Row
        title="Print a handout"
        detail="Every rule that is on, for the table"
        href={rulesAddress(whose, { view: 'handout' })}
      />
      <Row
        title="Export as text"
        detail="A YAML file, to edit on a laptop"
        onclick={() => (open = 'export')}
      />
      {#if saved}<Row
          title="Move characters to it"
          detail="See what would change first"
          onclick={() => (offered = saved)}
        />{/if}
      {#if whose.id}<Row title="All rulebooks" href={rulesAddress({})} />{/if}
      {#if saved && !draft.isBuiltIn}
        <Row title="Rename" onclick={askToSave} />
        <Row title="Delete the rulebook" onclick={() => (open = 'delete')} />
      {/if}
    </div>
  </Dialog>
{:else if open === 'discard'}
  <Confirm title="Discard the changes?" action="Discard" onconfirm={() => task.run(discard)} onclose={close}>
    <ul>
      {#each changes as change, place (place)}<li>{change}</li>{/each}
    </ul>
    {#if task.problem}<Notice>{task.problem}</Notice>{/if}
  </Confirm>
{:else if open === 'delete'}
  <Confirm
    title="Delete {draft.data.name}?"
    action="Delete"
    onconfirm={() => task.run(remove)}
    onclose={close}
  >
    <p>Every revision goes to the bin.</p>
    {#if task.problem}<Notice>{task.problem}</Notice>{/if}
  </Confirm>
{/if}
