<!-- A character's retainers, each of whom can fight and be hurt from here; or whom the character serves. -->
<script lang="ts">
  import type { Request } from '$lib/engine/move';
  import type { Sheet } from '$lib/engine/sheet/sheet';
  import { isMoveOf } from '$lib/store/changes';
  import { characters, openEach } from '$lib/store/characters';
  import { address } from '../kit/address';
  import Button from '../kit/Button.svelte';
  import { Live } from '../kit/live.svelte';
  import ReadFailure from '../kit/ReadFailure.svelte';
  import Row from '../kit/Row.svelte';
  import { playMoves } from '../session/moves';
  import { sheetOf } from '../session/opening';
  import Heading from '../sheet/Heading.svelte';
  import type { View } from './RetainerPanel.svelte';
  import RetainerRow from './RetainerRow.svelte';
  import { ordering, retainersOf } from './serving';
  import { termsInWords } from './words';

  let { sheet }: { sheet: Sheet } = $props();

  const id = $derived(sheet.character.id);
  const masterId = $derived(sheet.character.retainer?.master);
  const company = new Live(
    [characters],
    async () => {
      const [serving, [above]] = await Promise.all([retainersOf(id), masterId ? openEach([masterId]) : []]);
      const retainers = await Promise.all(serving.map(sheetOf));
      return { master: above?.character, retainers };
    },
    (news) => isMoveOf(id, news)
  );

  let opened = $state.raw<{ id: string; view: View }>();

  const { master, retainers } = $derived(company.value ?? { master: undefined, retainers: [] });
  const chosen = $derived(retainers.find(({ character }) => character.id === opened?.id));

  function show({ character }: Sheet, view: View): void {
    opened = { id: character.id, view };
  }

  function order(retainer: Sheet, move: Request): void {
    void playMoves(ordering(sheet.character, retainer.character, move));
  }
</script>

<ReadFailure of={company} />
{#if master}
  <Row title="Serves {master.name}" detail={termsInWords(sheet)} href={address('play/', { id: master.id })} />
{/if}
{#if retainers.length > 0}
  <section aria-label="Retainers">
    <Heading name="Retainers" />
    <div class="list">
      {#each retainers as retainer (retainer.character.id)}
        <RetainerRow
          sheet={retainer}
          onopen={(view) => show(retainer, view)}
          onplay={(move) => order(retainer, move)}
        />
      {/each}
    </div>
    {#if sheet.has('dead')}
      <div class="stack">
        {#each retainers as heir (heir.character.id)}
          <Button variant="primary" onclick={() => show(heir, 'promote')}>
            Carry on as {heir.character.name}
          </Button>
        {/each}
      </div>
    {/if}
  </section>
{/if}

{#if opened}
  {#await import('./RetainerDialogs.svelte') then { default: RetainerDialogs }}
    {#if opened && chosen}
      <RetainerDialogs
        view={opened.view}
        master={sheet}
        retainer={chosen}
        others={retainers.filter((each) => each !== chosen)}
        onopen={(view) => show(chosen, view)}
        onplay={(move) => order(chosen, move)}
        onclose={() => (opened = undefined)}
      />
    {/if}
  {/await}
{/if}
