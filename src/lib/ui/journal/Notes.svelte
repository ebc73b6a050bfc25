<script lang="ts">
  import type { Character } from '$lib/engine/character';
  import PenLine from '@lucide/svelte/icons/pen-line';
  import Empty from '../kit/Empty.svelte';

  type Note = Character['notes'][number];

  let { notes, onopen }: { notes: Note[]; onopen: (note: Note) => void } = $props();
</script>

{#each notes.toReversed() as note (note.id)}
  <button type="button" class="card" dir="auto" onclick={() => onopen(note)}>{note.text}</button>
{:else}
  <Empty
    title="No notes yet"
    text="Names, debts, clues. They stay on this phone, and never go into a code."
    icon={PenLine}
  />
{/each}

<style>
  button {
    justify-content: start;
    font-weight: 400;
    line-height: 1.35;
    text-align: start;
    white-space: pre-wrap;
  }
</style>
