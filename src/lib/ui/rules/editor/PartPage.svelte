<script lang="ts">
  import type { Procedure } from '$lib/engine';
  import type { Part } from '$lib/packs/parts/kind';
  import { PROCEDURES } from '$lib/packs/parts/procedure';
  import { inPlainWords, kindInWords, titleOf } from '$lib/packs/writing/kinds';
  import { previewOf } from '$lib/packs/writing/sample';
  import { onMount } from 'svelte';
  import Notice from '../../kit/Notice.svelte';
  import { rulesAddress, type Whose } from '../opening';
  import PartWords from '../PartWords.svelte';
  import { getBench } from './bench.svelte';
  import EditorPage from './EditorPage.svelte';
  import PartForm from './parts/PartForm.svelte';

  let { whose, part }: { whose: Whose; part: Part } = $props();

  const bench = getBench();
  const { rule } = bench;

  const frozen = $derived(bench.frozen(part));
  const faults = $derived(bench.faultsOf(part));
  const procedure = $derived(part.kind === 'procedure' ? PROCEDURES[part.id as Procedure] : undefined);
  const verdict = $derived(
    faults.every(({ mild }) => mild)
      ? 'It plays, but check this'
      : `${rule.game ? 'This part' : 'The rule'} is set aside until this is mended`
  );

  onMount(() => {
    if (part.kind === 'class' || part.kind === 'race') bench.guise[part.kind] = part.id;
  });
</script>

<EditorPage
  {part}
  title={titleOf(part)}
  subtitle="{kindInWords(part.kind).name} in {rule.name}{part.replaces ? ', in place of the original' : ''}"
  back={rulesAddress(whose, { rule: rule.id })}
  preview={previewOf(frozen, bench.sample)}
  ondelete={() => (rule.parts = rule.parts.filter((each) => each !== part))}
>
  {#if procedure}<p class="hint">{inPlainWords(procedure.about)}</p>{/if}
  <PartForm {part} />
  {#if faults.length > 0}
    <Notice tone="gold" title={verdict}>{faults.map(({ message }) => message).join(' ')}</Notice>
  {:else}
    <section class="card stack">
      <h2 class="caption">The players read</h2>
      <PartWords part={frozen} teller={bench.teller} />
    </section>
  {/if}
</EditorPage>
