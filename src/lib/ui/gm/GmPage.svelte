<!-- The frame of the GM's pages. Without a title it is headed by the party, its switcher and its clock. -->
<script lang="ts">
  import { clockInWords } from '$lib/engine/time';
  import { clockOf } from '$lib/party/members';
  import type { OpenParty } from '$lib/party/parties';
  import Hourglass from '@lucide/svelte/icons/hourglass';
  import type { Snippet } from 'svelte';
  import { address } from '../kit/address';
  import { editing } from '../kit/back.svelte';
  import Notice from '../kit/Notice.svelte';
  import Page from '../kit/Page.svelte';
  import ReadFailure from '../kit/ReadFailure.svelte';
  import TitleButton from '../kit/TitleButton.svelte';
  import PartiesDialog from './PartiesDialog.svelte';
  import type { GmScreen } from './screen.svelte';

  interface Props {
    screen: GmScreen;
    title?: string;
    subtitle?: string;
    wide?: boolean;
    buttons?: Snippet<[OpenParty]>;
    children: Snippet<[OpenParty]>;
  }

  let { screen, title, subtitle, wide, buttons, children }: Props = $props();

  const open = $derived(screen.live.value);
  const clock = $derived(open && clockOf(open.party));
</script>

<Page
  title={title ?? open?.party.name ?? 'The party'}
  {subtitle}
  back={title && address('gm/')}
  tabs="gm"
  {wide}
>
  {#snippet besideTitle()}
    {#if open && !title}
      <TitleButton label="Parties" onclick={() => (editing.what = 'parties')} />
    {/if}
  {/snippet}
  {#snippet actions()}
    {#if clock !== undefined && !title}<small class="cluster">
        <Hourglass size={14} />{clockInWords(clock)}
      </small>{/if}
  {/snippet}
  <ReadFailure of={screen.live} />
  {#if open}{#key open.party.id}{@render children(open)}{/key}{/if}
  {#snippet dock()}
    {#if screen.task.problem}<Notice title="Not saved">{screen.task.problem}</Notice>{/if}
    {#if open}{@render buttons?.(open)}{/if}
  {/snippet}
</Page>

{#if editing.what === 'parties' && open}{#key open.party.id}<PartiesDialog
      {screen}
      {open}
      onclose={() => (editing.what = undefined)}
    />{/key}{/if}

<style>
  small {
    gap: 4px;
    padding-inline-end: 8px;
  }
</style>
