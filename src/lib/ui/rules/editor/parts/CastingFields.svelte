<script lang="ts">
  import { capitalised } from '$lib/engine';
  import type { PartOf } from '$lib/rules/packs/schema';
  import { spellLists } from '$lib/rules/packs/writing/new-parts';
  import { getBench } from '../bench.svelte';
  import Pair from '../fields/Pair.svelte';
  import Pick from '../fields/Pick.svelte';

  let { part }: { part: PartOf<'class'> } = $props();

  const bench = getBench();
  const lists = $derived(
    [...new Set([...spellLists(bench.rulebook), part.id])].map((id) => ({
      id,
      name: id === part.id ? 'A list of its own' : `The ${id} list`
    }))
  );

  /** It starts out casting as the game's own caster of that list does. */
  function setList(list: string | undefined): void {
    const castings = [...bench.draft.plain.rulebook.classes.values()].flatMap(({ casting }) => casting ?? []);
    const model = castings.find((casting) => casting.list === list) ?? castings[0];
    const casting = part.casting ?? structuredClone(model) ?? { kind: 'arcane', knows: 'book' };
    part.casting = list ? { ...casting, list } : undefined;
  }
</script>

<Pick label="Casts from" none="No spells" choices={lists} bind:value={() => part.casting?.list, setList} />
{#if part.casting}
  <Pair>
    <Pick
      label="Magic"
      choices={['arcane', 'divine'].map((id) => ({ id, name: capitalised(id) }))}
      bind:value={part.casting.kind}
    />
    <Pick
      label="Knows"
      choices={{ book: 'What it learns', list: 'The whole list' }}
      bind:value={part.casting.knows}
    />
  </Pair>
  {#if part.casting.ability}<Pick
      label="Casts with"
      choices={bench.draft.plain.rulebook.scores}
      bind:value={part.casting.ability}
    />{/if}
{/if}
