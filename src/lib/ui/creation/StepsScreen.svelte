<script lang="ts">
  import { goto } from '$app/navigation';
  import { keyOf, type Reply } from '$lib/dice/questions';
  import type { Told } from '$lib/engine/move';
  import { rulebookFor } from '$lib/store/rulebooks';
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import { onMount } from 'svelte';
  import { address } from '../kit/address';
  import Button from '../kit/Button.svelte';
  import { Held } from '../kit/held.svelte';
  import Notice from '../kit/Notice.svelte';
  import Page from '../kit/Page.svelte';
  import { Task } from '../kit/task.svelte';
  import Ask from '../move/Ask.svelte';
  import Lines from '../move/Lines.svelte';
  import { habit } from '../session/habit.svelte';
  import MoveHost from '../session/MoveHost.svelte';
  import { ENTERED, storedDraft } from './draft';
  import { Guide } from './guide.svelte';

  const task = new Task();
  const entered = new Held<Record<string, Reply | undefined>>(
    () => ENTERED,
    () => ({})
  );

  let guide = $state.raw<Guide>();

  async function open(): Promise<void> {
    const [draft] = await Promise.all([storedDraft.get(), habit.load()]);
    if (!draft) return await goto(address('new/'), { replaceState: true });
    guide = new Guide(await rulebookFor(draft.rulebook), draft);
    await guide.start();
  }

  /** Earlier results stay in view, in little room, since later choices go by the scores. */
  function recapOf(lines: Told[]): string {
    return lines
      .filter(({ detail }) => !detail)
      .map(({ text, badge }) => (badge ? `${text}\u00a0${badge}` : text))
      .join(' · ');
  }

  onMount(() => void task.run(open));

  $effect.pre(() => {
    if (guide?.played) scrollTo(0, 0);
  });
</script>

<Page
  title={guide?.mode === 'paper' ? 'Copy a paper sheet' : 'Step by step'}
  subtitle={guide && `${guide.rulebook.name} · step ${guide.step}`}
  back={address('new/')}
>
  {#if task.problem}<Notice>{task.problem}</Notice>{/if}
  {#if guide?.played}
    {const current = $derived(guide)}
    {const played = $derived(guide.played)}
    <div class="spread">
      <Button variant="quiet" disabled={guide.step === 1} onclick={() => current.back()}>
        <ChevronLeft size={18} />Previous step
      </Button>
      {#if guide.mode === 'guided'}<Button variant="quiet" onclick={() => current.finishForMe()}>
          Finish for me
        </Button>{/if}
    </div>
    {#if !guide.kept}
      <Notice title="Not saved">You can go on, but these answers will be lost if the app closes.</Notice>
    {/if}
    <MoveHost />
    {#if played.status === 'refused'}
      <Notice>{played.reason}</Notice>
    {:else if played.status === 'asking'}
      {const recap = $derived(recapOf(played.lines.slice(0, guide.read)))}
      {#if recap && guide.mode === 'guided'}<p class="hint">{recap}</p>{/if}
      <Lines lines={played.lines.slice(guide.read)} />
      {const place = $derived(`${guide.step} ${keyOf(played.question)}`)}
      {#key played}
        <Ask
          question={played.question}
          bind:typed={entered.value[place]}
          onreply={(reply) => current.reply(reply)}
          onrollrest={() => current.rollTheRest()}
        />
      {/key}
    {/if}
  {/if}
</Page>

<style>
  .spread {
    margin: -8px;
    font-size: 0.875rem;
  }
</style>
