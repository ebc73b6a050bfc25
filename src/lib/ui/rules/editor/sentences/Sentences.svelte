<!-- A rule as sentences with words to tap, and what they come to in play. -->
<script lang="ts">
  import type { Part } from '$lib/packs/parts/kind';
  import { liveTrial } from '$lib/packs/writing/live-trial';
  import { started, STARTERS, type Starter, STAGE_STAMP_LENGTH } from '$lib/packs/writing/starters';
  import { newId } from '$lib/store/ids';
  import Plus from '@lucide/svelte/icons/plus';
  import Button from '../../../kit/Button.svelte';
  import Dialog from '../../../kit/Dialog.svelte';
  import Row from '../../../kit/Row.svelte';
  import Lines from '../../../move/Lines.svelte';
  import { getBench } from '../bench.svelte';
  import PartCard from './PartCard.svelte';

  let { addressOf }: { addressOf: (part: Part) => string } = $props();

  const bench = getBench();
  const { draft, rule } = bench;

  let adding = $state(false);
  let seed = $state(1);

  const isSound = $derived(
    bench.judged.parts.every((part) => bench.faultsOf(part).every(({ mild }) => mild))
  );
  const tried = $derived(isSound ? liveTrial(bench.judged.parts, bench.sample, seed) : undefined);

  function add(starter: Starter): void {
    draft.catchUp();
    rule.parts.push(
      ...started(starter, bench.judged, bench.checker, draft.snapshot.packs, newId(STAGE_STAMP_LENGTH))
    );
    adding = false;
  }
</script>

{#each rule.parts as part (part)}<PartCard {part} href={addressOf(part)} />{/each}
{#if rule.parts.length === 0}
  <p class="hint">
    Start from a sentence, and tap its words to change them. With none, the rule is only words for the
    handout.
  </p>
{/if}
<Button variant={rule.parts.length === 0 ? 'primary' : undefined} onclick={() => (adding = true)}>
  <Plus size={18} />Add a sentence
</Button>
{#if tried}
  <section class="stack" aria-label="Trial">
    <div class="spread">
      <h2 class="caption">Tried on {tried.sheet.character.name}, {tried.sheet.title}</h2>
      <Button variant="quiet" onclick={() => seed++}>Try again</Button>
    </div>
    <Lines lines={tried.lines} />
    {#if tried.changes.length > 0}<p class="hint">{tried.changes.join(' · ')}</p>{/if}
  </section>
{/if}

{#if adding}
  <Dialog title="Add a sentence" onclose={() => (adding = false)}>
    <div class="list">
      {#each STARTERS as starter (starter.name)}
        <Row title={starter.name} detail={starter.hint} onclick={() => add(starter)} />
      {/each}
    </div>
  </Dialog>
{/if}
