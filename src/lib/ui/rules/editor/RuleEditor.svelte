<!-- One of the group's own rules: its page, and the page of each of its parts. -->
<script lang="ts">
  import { page } from '$app/state';
  import type { Pack } from '$lib/packs/pack';
  import { keyOf } from '$lib/packs/writing/kinds';
  import { untrack } from 'svelte';
  import type { RulebookDraft } from '../draft.svelte';
  import type { Whose } from '../opening';
  import { Bench, setBench } from './bench.svelte';
  import PartPage from './PartPage.svelte';
  import RulePage from './RulePage.svelte';

  let { draft, whose, rule }: { draft: RulebookDraft; whose: Whose; rule: Pack } = $props();

  setBench(untrack(() => new Bench(draft, rule)));

  const part = $derived(rule.parts.find((each) => keyOf(each) === page.url.searchParams.get('part')));
</script>

<svelte:document onbeforeinput={() => draft.noteTyping()} />

{#if part}
  {#key part}<PartPage {whose} {part} />{/key}
{:else}
  <RulePage {whose} />
{/if}
