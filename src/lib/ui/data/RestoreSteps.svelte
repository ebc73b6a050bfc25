<script lang="ts">
  import { figure } from '$lib/engine/words';
  import type { Outcome, RestoreStep } from '$lib/store/restore';

  let { steps }: { steps: RestoreStep[] } = $props();

  const MOST_NAMED = 30;

  const WORDS: Record<Outcome, { heading: string; hint?: string }> = {
    add: { heading: 'New to this phone' },
    update: {
      heading: 'Newer in the backup',
      hint: 'This phone’s copy goes to the bin. Notes and journals are kept.'
    },
    'fill in': {
      heading: 'More notes or journal in the backup',
      hint: 'They are added. The sheet is left as it is.'
    },
    'keep both': {
      heading: 'Changed in both places',
      hint: 'Both are kept. The backup’s is marked “(copy)”.'
    },
    'pass over': { heading: 'Different on this phone', hint: 'Yours stays. The backup’s goes to the bin.' },
    'set aside': {
      heading: 'Damaged in the backup',
      hint: 'Set aside in the bin, from where it can be exported.'
    },
    'keep newer': { heading: 'Newer on this phone', hint: 'Left as it is.' },
    same: { heading: 'The same already' }
  };

  const groups = $derived(
    Object.entries(WORDS)
      .map(([outcome, words]) => ({ ...words, members: steps.filter((step) => step.outcome === outcome) }))
      .filter(({ members }) => members.length > 0)
  );
</script>

{#each groups as { heading, hint, members } (heading)}
  <section aria-label={heading}>
    <h3 class="caption">{heading}</h3>
    {#if hint}<p class="hint">{hint}</p>{/if}
    <ul class="list">
      {#each members.slice(0, MOST_NAMED) as step (step)}
        <li><bdi>{step.title}</bdi> <small>{step.kind.name}</small></li>
      {/each}
      {#if members.length > MOST_NAMED}<li class="hint">
          and {figure(members.length - MOST_NAMED)} more
        </li>{/if}
    </ul>
  </section>
{/each}

<style>
  li {
    padding-block: 7px;
  }
</style>
