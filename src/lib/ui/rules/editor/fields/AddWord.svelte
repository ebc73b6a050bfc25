<!-- Types one more id for a list. -->
<script lang="ts">
  import { idFrom } from '$lib/engine';
  import { Held } from '../../../kit/held.svelte';

  let { label, at, onadd }: { label: string; at: string; onadd: (id: string) => void } = $props();

  const LONGEST_ID = 60;

  const typed = new Held(
    () => `${at}:another`,
    () => ''
  );
  // A dot belongs in an id such as "save.poison".
  const id = $derived(typed.value.split('.').map(idFrom).filter(Boolean).join('.'));

  function add(event: SubmitEvent): void {
    event.preventDefault();
    onadd(id);
    void typed.discard();
  }
</script>

<form onsubmit={add}>
  <input
    aria-label="{label}: a word of your own"
    placeholder="A word of your own"
    autocapitalize="off"
    maxlength={LONGEST_ID}
    bind:value={typed.value}
  />
  <button disabled={id === '' || id in Object.prototype}>Add it</button>
</form>

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: var(--gap);
  }
</style>
