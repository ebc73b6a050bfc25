<!-- A character's retainers, each of whom can fight and be hurt from here; or whom the character serves. -->
<script lang="ts">
  import type { Request } from '$lib/engine/move';
  import type { Sheet } from '$lib/engine/sheet/sheet';
  import { characters } from '$lib/store/characters';
  import { listCharacters } from '$lib/store/roster';
  import { address } from '../kit/address';
  import Button from '../kit/Button.svelte';
  import { Live } from '../kit/live.svelte';
  import ReadFailure from '../kit/ReadFailure.svelte';
  import Row from '../kit/Row.svelte';
  import AmountPanel from '../play/AmountPanel.svelte';
  import { sheetsOf } from '../session/company';
  import { mover } from '../session/mover.svelte';
  import Heading from '../sheet/Heading.svelte';
  import HandOver from './HandOver.svelte';
  import Promotion from './Promotion.svelte';
  import RetainerPanel, { type View } from './RetainerPanel.svelte';
  import RetainerRow from './RetainerRow.svelte';
  import { ordering, retainersOf } from './steps';
  import { termsInWords } from './words';

  let { sheet }: { sheet: Sheet } = $props();

  const id = $derived(sheet.character.id);
  const masterId = $derived(sheet.character.retainer?.master);
  const company = new Live([characters], async () => {
    const [wanted, above] = [id, masterId];
    const master = (await listCharacters()).find((each) => each.id === above);
    return { master, retainers: await sheetsOf(await retainersOf(wanted)) };
  });

  let opened = $state.raw<{ id: string; view: View }>();

  const { master, retainers } = $derived(company.value ?? { master: undefined, retainers: [] });
  const chosen = $derived(retainers.find(({ character }) => character.id === opened?.id));

  function show({ character }: Sheet, view: View): void {
    opened = { id: character.id, view };
  }

  function close(): void {
    opened = undefined;
  }

  function order(retainer: Sheet, move: Request): void {
    void mover.run(ordering(sheet.character, retainer.character, move));
  }

  function orderAndClose(move: Request): void {
    if (chosen) order(chosen, move);
    close();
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

{#if opened && chosen}
  {#if opened.view === 'damage' || opened.view === 'heal'}
    <AmountPanel
      move={opened.view}
      whose={chosen.character.name}
      sheet={chosen}
      onplay={orderAndClose}
      onclose={close}
    />
  {:else if opened.view === 'gear'}
    <HandOver master={sheet} retainer={chosen} onclose={close} />
  {:else if opened.view === 'promote'}
    <Promotion
      master={sheet}
      heir={chosen}
      others={retainers.filter((each) => each !== chosen)}
      onclose={close}
    />
  {:else}
    <RetainerPanel
      sheet={chosen}
      onopen={(view) => show(chosen, view)}
      onplay={orderAndClose}
      onstay={(move) => order(chosen, move)}
      onclose={close}
    />
  {/if}
{/if}
