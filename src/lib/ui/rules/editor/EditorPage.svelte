<!-- The frame of a rule's page and a part's: the sample in the dock, and deletion. -->
<script lang="ts">
  import { goto } from '$app/navigation';
  import type { ResolvedPathname } from '$app/types';
  import type { Part } from '$lib/packs/parts/kind';
  import Dices from '@lucide/svelte/icons/dices';
  import Trash from '@lucide/svelte/icons/trash-2';
  import type { Snippet } from 'svelte';
  import Button from '../../kit/Button.svelte';
  import Confirm from '../../kit/Confirm.svelte';
  import Page from '../../kit/Page.svelte';
  import TakenBack from '../TakenBack.svelte';
  import { getBench } from './bench.svelte';
  import Tryout from './Tryout.svelte';

  interface Props {
    title: string;
    subtitle: string;
    back: ResolvedPathname;
    /** What it comes to on the sample character. */
    preview: string[];
    part?: Part;
    /** Without it, the thing cannot be deleted. */
    ondelete?: () => void;
    children: Snippet;
  }

  let { title, subtitle, back, preview, part, ondelete, children }: Props = $props();

  const bench = getBench();
  let open = $state<'try' | 'delete'>();

  function tryOut(): void {
    bench.draft.catchUp();
    open = 'try';
  }

  async function remove(): Promise<void> {
    const address = back;
    ondelete?.();
    bench.draft.catchUp();
    await goto(address, { replaceState: true });
  }
</script>

<Page title={title || 'Unnamed'} {subtitle} {back}>
  {#snippet actions()}
    {#if ondelete}<Button variant="quiet" aria-label="Delete" onclick={() => (open = 'delete')}>
        <Trash size={20} />
      </Button>{/if}
  {/snippet}
  {@render children()}
  {#snippet dock()}
    <TakenBack draft={bench.draft} />
    {#if preview.length > 0}
      <p class="hint" role="status">
        <strong>{bench.sample.character.name}, {bench.sample.title}:</strong>
        {preview.join(' · ')}
      </p>
    {/if}
    <div class="actions">
      <Button onclick={tryOut}><Dices size={18} />Try it</Button>
      <a class="button primary" href={back}>Done</a>
    </div>
  {/snippet}
</Page>

{#if open === 'try'}
  <Tryout {part} onclose={() => (open = undefined)} />
{:else if open === 'delete'}
  <Confirm title="Delete {title}?" action="Delete" onconfirm={remove} onclose={() => (open = undefined)}>
    <p>Revisions that are saved already keep it.</p>
  </Confirm>
{/if}

<style>
  [role='status'] {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    line-clamp: 3;
  }
  strong {
    color: var(--ink);
  }
</style>
