<!-- One stat line as it was read, and as the rulebook will play it. -->
<script lang="ts">
  import type { Bestiary } from '$lib/monsters/bestiary';
  import type { Reading } from '$lib/monsters/stat-line/read';
  import { typedOf } from '$lib/monsters/stat-line/write';
  import { writtenAc } from '../written-ac';
  import Doubts from './Doubts.svelte';
  import { labelsFor } from './labels';
  import StatBlock from './StatBlock.svelte';

  let { reading, fill = (monster) => monster }: { reading: Reading; fill?: Bestiary['fill'] } = $props();

  const written = writtenAc();
  const { monster, unread, hp } = $derived(reading);
  const filled = $derived(fill(monster));
  const [printed, played] = $derived([typedOf(monster), typedOf(filled)]);
  const workedOut = $derived(
    labelsFor(written())
      .filter(({ id }) => played[id] && played[id] !== printed[id])
      .map(({ label }) => label)
  );
  const assumed = $derived([
    ...reading.assumed,
    ...(workedOut.length > 0 ? [`Worked out for this game: ${workedOut.join(', ')}.`] : [])
  ]);
  /** The notes end with what was not understood, which is shown apart. */
  const notes = $derived(
    monster.notes
      ?.split('\n')
      .slice(0, -unread.length || undefined)
      .join('\n')
  );
</script>

<StatBlock monster={{ ...filled, notes, printedHp: hp }} />
<Doubts {assumed} {unread} />
