<!-- Holds one rulebook's draft while its pages come and go. -->
<script lang="ts">
  import { page } from '$app/state';
  import { rulebooks } from '$lib/store/own-rulebooks';
  import { untrack } from 'svelte';
  import { Live } from '../kit/live.svelte';
  import { RulebookDraft } from './draft.svelte';
  import RuleEditor from './editor/RuleEditor.svelte';
  import Handout from './Handout.svelte';
  import { newerThan, type Opened, type Whose } from './opening';
  import RulebookPage from './RulebookPage.svelte';

  let { opened, whose, onmoved }: { opened: Opened; whose: Whose; onmoved: () => void } = $props();

  const { catalogue, switches, saved, start } = untrack(() => opened);
  const draft = new RulebookDraft(catalogue, switches, saved, start);
  const newer = new Live([rulebooks], () => newerThan(start));

  const query = $derived(page.url.searchParams);
  const rule = $derived(draft.data.packs.find(({ id }) => id === query.get('rule')));
</script>

{#if rule}
  {#key rule}<RuleEditor {draft} {whose} {rule} />{/key}
{:else if query.get('view') === 'handout'}
  <Handout {draft} {whose} />
{:else}
  <RulebookPage {draft} {whose} newer={newer.value} {onmoved} />
{/if}
