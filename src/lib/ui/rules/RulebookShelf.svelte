<script lang="ts">
  import { familyOf } from '$lib/rules/lineage';
  import { builtInRulebook, sources } from '$lib/rules/sources';
  import { drafts } from '$lib/store/kinds/rulebook-draft';
  import { listRulebooks, rulebooks } from '$lib/store/own-rulebooks';
  import type { RulebookData } from '$lib/rules/rulebook-data';
  import Plus from '@lucide/svelte/icons/plus';
  import ScanLine from '@lucide/svelte/icons/scan-line';
  import { address } from '../kit/address';
  import { editing } from '../kit/back.svelte';
  import Button from '../kit/Button.svelte';
  import { Live } from '../kit/live.svelte';
  import Page from '../kit/Page.svelte';
  import ReadFailure from '../kit/ReadFailure.svelte';
  import Row from '../kit/Row.svelte';
  import MoveHost from '../session/MoveHost.svelte';
  import ImportRules from './ImportRules.svelte';
  import NewRulebook from './NewRulebook.svelte';
  import { rulesAddress } from './opening';

  const stored = new Live([rulebooks, drafts], async () => ({
    saved: await listRulebooks(),
    unsaved: await drafts.all()
  }));

  const { saved, unsaved } = $derived(stored.value ?? { saved: [], unsaved: [] });
  const own = $derived([
    ...saved.filter(({ id }) => !builtInRulebook(id)),
    ...unsaved.filter((draft) => !saved.some(({ id }) => id === draft.id))
  ]);

  function detailOf(id: string, about: string): string {
    return unsaved.some((draft) => draft.id === id) ? `${about} · has unsaved changes` : about;
  }

  function editionOf({ id, revision }: RulebookData): string {
    return familyOf(id) === id ? 'Not saved yet' : detailOf(id, `Revision ${revision}`);
  }
</script>

<Page title="Rules" subtitle="Read them, mix them, write your own" tabs="either">
  <ReadFailure of={stored} />
  <h2 class="caption">Your table’s rulebooks</h2>
  {#if own.length > 0}
    <div class="card list">
      {#each own as book (book.id)}<Row
          title={book.name}
          detail={editionOf(book)}
          href={rulesAddress({ book: book.id })}
        />{/each}
    </div>
  {:else if stored.loaded}
    <p class="hint">None yet. Start one from any rulebook below, or scan your GM’s.</p>
  {/if}
  <ImportRules label="Import a rulebook" />
  <MoveHost />
  <h2 class="caption">Built in</h2>
  <div class="card list">
    {#each sources as { id, name, blurb } (id)}<Row
        title={name}
        detail={detailOf(id, blurb)}
        href={rulesAddress({ book: id })}
      />{/each}
  </div>
  {#snippet dock()}
    <div class="actions">
      <a class="button" href={address('scan/')}><ScanLine size={18} />Scan one</a>
      <Button variant="primary" onclick={() => (editing.what = 'new-rulebook')}>
        <Plus size={18} />New rulebook
      </Button>
    </div>
  {/snippet}
</Page>

{#if editing.what === 'new-rulebook'}<NewRulebook
    rulebooks={saved}
    onclose={() => (editing.what = undefined)}
  />{/if}
