<script lang="ts">
  import { goto } from '$app/navigation';
  import { needFault } from '$lib/packs';
  import { headingFaults } from '$lib/packs/checks/pack-faults';
  import { GAME_FIELDS, PACK_FIELDS } from '$lib/packs/pack';
  import type { Part } from '$lib/packs/parts/kind';
  import { keyOf } from '$lib/packs/writing/kinds';
  import { previewOf } from '$lib/packs/writing/sample';
  import Plus from '@lucide/svelte/icons/plus';
  import { editing } from '../../kit/back.svelte';
  import Button from '../../kit/Button.svelte';
  import Notice from '../../kit/Notice.svelte';
  import Segmented from '../../kit/Segmented.svelte';
  import { rulesAddress, type Whose } from '../opening';
  import { PROCEDURE_NAMES } from '../words';
  import { getBench } from './bench.svelte';
  import EditList from './EditList.svelte';
  import EditorPage from './EditorPage.svelte';
  import Fields from './fields/Fields.svelte';
  import NewPart from './NewPart.svelte';
  import PartList from './PartList.svelte';
  import { Scope, setScope } from './scope.svelte';
  import Sentences from './sentences/Sentences.svelte';

  let { whose }: { whose: Whose } = $props();

  const MOST_AS_SENTENCES = 12;
  const VIEWS = [
    { value: 'sentences', label: 'Sentences' },
    { value: 'text', label: 'Text' }
  ];

  let view = $state('sentences');

  const bench = getBench();
  const { draft, rule } = bench;
  const { needs: _needs, fills: _fills, ...GAME_HEADING } = PACK_FIELDS;

  setScope(new Scope(() => headingFaults(rule, bench.checker)));

  const unmet = $derived(needFault(bench.judged, bench.checker));
  const preview = $derived(
    bench.judged.parts
      .filter(({ kind }) => ['score', 'counter', 'die', 'number', 'skill'].includes(kind))
      .flatMap((part) => previewOf(part, bench.sample))
  );

  function addressOf(part: Part): ReturnType<typeof rulesAddress> {
    return rulesAddress(whose, { rule: rule.id, part: keyOf(part) });
  }

  /** A procedure that is written already is only opened. */
  function add(part: Part): Promise<void> {
    if (!rule.parts.some((each) => keyOf(each) === keyOf(part))) rule.parts.push(part);
    bench.browsing.unfolded[part.kind] = true;
    if (part.kind === 'procedure') draft.favour(rule);
    draft.catchUp();
    return goto(addressOf(part), { replaceState: true });
  }

  function remove(): void {
    draft.data.packs = draft.data.packs.filter(({ id }) => id !== rule.id);
  }
</script>

<EditorPage
  title={rule.name}
  subtitle={rule.game
    ? `The game of ${draft.data.name}`
    : `A rule of ${draft.data.name}${rule.off ? ', switched off' : ''}`}
  back={rulesAddress(whose)}
  {preview}
  ondelete={rule.game ? undefined : remove}
>
  {#if unmet}<Notice tone="gold" title="The rule is set aside">{unmet}</Notice>{/if}
  <Segmented label="Shown as" options={VIEWS} bind:value={view} />
  {#if view === 'text'}
    {#await import('./RuleAsText.svelte') then { default: RuleAsText }}
      <RuleAsText onread={() => (view = 'sentences')} />
    {/await}
  {:else}
    {@render sentences()}
  {/if}
</EditorPage>

{#snippet sentences()}
  {#if rule.game || rule.parts.length > MOST_AS_SENTENCES}
    <PartList {addressOf} />
  {:else}
    <Sentences {addressOf} />
  {/if}
  <Button variant={rule.game ? undefined : 'quiet'} onclick={() => (editing.what = 'new-part')}>
    <Plus size={18} />Add a part
  </Button>
  <EditList />
  <h2 class="caption">About the {rule.game ? 'game' : 'rule'}</h2>
  <Fields
    form="pack"
    fields={rule.game ? GAME_HEADING : PACK_FIELDS}
    holder={rule}
    at={bench.nameOf('about')}
    wordings={rule.game
      ? { text: { label: 'The game in your words' } }
      : { fills: { words: PROCEDURE_NAMES } }}
    onchange={(key) => key === 'fills' && draft.favour(rule)}
  />
  {#if rule.game}
    <h2 class="caption">How it runs</h2>
    <Fields form="game" fields={GAME_FIELDS} holder={rule.game} at={bench.nameOf('game')} />
  {/if}
{/snippet}

{#if editing.what?.startsWith('new-part')}<NewPart
    onadd={add}
    onclose={() => (editing.what = undefined)}
  />{/if}

<style>
  h2 {
    margin-block-start: 6px;
  }
</style>
