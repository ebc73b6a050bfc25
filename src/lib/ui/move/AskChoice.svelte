<script lang="ts">
  import type { ChoiceQuestion } from '$lib/dice/questions';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Button from '../kit/Button.svelte';
  import Filtered from '../kit/Filtered.svelte';
  import Row from '../kit/Row.svelte';

  let { question, onreply }: { question: ChoiceQuestion; onreply: (id: string) => void } = $props();

  const MOST_BUTTONS = 4;
  const SHORT_NAME = 4;

  const { options, grave } = $derived(question);
  const brief = $derived(
    options.length <= MOST_BUTTONS || options.every(({ name }) => name.length <= SHORT_NAME)
  );
</script>

{#if brief && !options.some(({ hint }) => hint)}
  <div class="actions">
    {#each options as option, index (option.id)}
      <Button variant={grave && index === 0 ? 'danger' : undefined} onclick={() => onreply(option.id)}>
        {option.name}
      </Button>
    {/each}
  </div>
{:else}
  <Filtered things={options}>
    {#snippet row(option)}
      <Row title={option.name} detail={option.hint} onclick={() => onreply(option.id)}>
        {#snippet leading()}<ChevronRight size={18} />{/snippet}
      </Row>
    {/snippet}
  </Filtered>
{/if}
