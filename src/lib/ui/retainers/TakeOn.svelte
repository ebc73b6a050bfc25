<!-- A retainer of the player's choosing: a character who is on this phone already, or one who is made now. -->
<script lang="ts">
  import type { Character } from '$lib/engine/character';
  import type { Sheet } from '$lib/engine/sheet/sheet';
  import { characters } from '$lib/store/characters';
  import { readCompany } from '$lib/store/company';
  import { listCharacters } from '$lib/store/roster';
  import Button from '../kit/Button.svelte';
  import Dialog from '../kit/Dialog.svelte';
  import { Live } from '../kit/live.svelte';
  import ReadFailure from '../kit/ReadFailure.svelte';
  import Row from '../kit/Row.svelte';
  import { playMoves } from '../session/moves';
  import type { PlannedMove } from '../session/job';
  import { freeToServe, hiring, takingOn } from './steps';

  let { sheet, onclose }: { sheet: Sheet; onclose: () => void } = $props();

  const { name } = $derived(sheet.character);
  const free = new Live([characters], async () => freeToServe(sheet.character, await listCharacters()));

  function engage(plan: (master: Sheet, company: Character[]) => PlannedMove[]): void {
    const master = sheet;
    onclose();
    void playMoves(async () => plan(master, await readCompany(master.character.id)));
  }
</script>

<Dialog title="Who serves {name}?" {onclose}>
  <ReadFailure of={free} />
  {#if free.value?.length}
    <div class="list">
      {#each free.value as each (each.id)}
        <Row
          title={each.name}
          detail={each.title}
          onclick={() => engage((master, company) => takingOn(master, company, each))}
        />
      {/each}
    </div>
  {/if}
  <p class="hint">Someone new, of your own choosing:</p>
  <div class="actions">
    <Button onclick={() => engage((master, company) => hiring(master, company, 'paper'))}>
      Copy a paper sheet
    </Button>
    <Button onclick={() => engage((master, company) => hiring(master, company, 'guided'))}>
      Step by step
    </Button>
  </div>
</Dialog>
