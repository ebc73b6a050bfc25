<!-- Which characters move to a rulebook, and what that would change on each one's sheet. -->
<script lang="ts">
  import type { Rulebook, Sheet } from '$lib/engine';
  import Switch from '../kit/Switch.svelte';
  import { changesUnder } from './adoption';

  interface Props {
    rulebook: Rulebook;
    sheets: Sheet[];
    chosen: Sheet[];
  }

  let { rulebook, sheets, chosen = $bindable() }: Props = $props();
</script>

{#if sheets.length > 0}<h3 class="caption">Who plays by it</h3>{/if}
{#each sheets as sheet (sheet.character.id)}
  <div>
    <Switch
      label={sheet.character.name}
      hint="{sheet.title} · now plays {sheet.rulebook.name}"
      checked={chosen.includes(sheet)}
      onchange={(on) => (chosen = on ? [...chosen, sheet] : chosen.filter((each) => each !== sheet))}
    />
    {#if chosen.includes(sheet)}
      <ul aria-label="Changes for {sheet.character.name}">
        {#each changesUnder(rulebook, sheet) as change, place (place)}
          <li>{change}</li>
        {:else}
          <li>No number changes</li>
        {/each}
      </ul>
    {/if}
  </div>
{/each}
