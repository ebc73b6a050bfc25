<!-- A short table of plain words, typed a row to a line. Its die follows from how many there are. -->
<script lang="ts">
  import type { TableRow } from '$lib/packs/fields';
  import type { Part } from '$lib/packs/parts/kind';

  let { part }: { part: Part } = $props();

  const LONGEST_TEXT = 4000;

  let typed = $state<string>();

  function take(text: string): void {
    const lines = text.split('\n').filter((line) => line.trim() !== '');
    typed = text;
    part.die = undefined;
    part.rows = lines.map((line, place) => ({ min: place + 1, max: place + 1, text: line.trim() }));
  }
</script>

<textarea
  aria-label="Rows of {part.name}"
  placeholder="A row on each line"
  dir="auto"
  rows="4"
  maxlength={LONGEST_TEXT}
  value={typed ?? ((part.rows ?? []) as TableRow[]).map(({ text }) => text).join('\n')}
  oninput={({ currentTarget }) => take(currentTarget.value)}
  onblur={() => (typed = undefined)}></textarea>
