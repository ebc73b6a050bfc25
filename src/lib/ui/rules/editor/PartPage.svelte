<script lang="ts">
  import type { Part } from '$lib/rules/packs/schema';
  import { builtIns, PART_KINDS } from '$lib/rules/packs/writing/new-parts';
  import { previewOf } from '$lib/rules/packs/writing/sample';
  import { onMount } from 'svelte';
  import Notice from '../../kit/Notice.svelte';
  import { rulesAddress, type Whose } from '../opening';
  import { getBench } from './bench.svelte';
  import EditorPage from './EditorPage.svelte';
  import PartForm from './parts/PartForm.svelte';

  let { whose, part }: { whose: Whose; part: Part } = $props();

  const bench = getBench();
  const { draft, rule } = bench;

  const faults = $derived(bench.faultsOf(part));
  const replaces = $derived(builtIns(part.kind, draft.plain.rulebook).some(({ id }) => id === part.id));

  onMount(() => {
    if (part.kind === 'class' || part.kind === 'race') bench.guise[part.kind] = part.id;
  });
</script>

<EditorPage
  {part}
  title={part.name}
  subtitle="{PART_KINDS[part.kind].name} in {rule.name}{replaces ? ', in place of the built-in one' : ''}"
  back={rulesAddress(whose, { rule: rule.id })}
  preview={previewOf(bench.frozen(part), bench.sample)}
  ondelete={() => (rule.parts = rule.parts.filter((each) => each !== part))}
>
  <PartForm {part} />
  {#if faults.length > 0}
    <Notice tone="gold" title="The rule is set aside until this is mended">{faults.join(' ')}</Notice>
  {/if}
</EditorPage>
