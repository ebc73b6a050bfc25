<script lang="ts">
  import { address } from '$lib/ui/kit/address';
  import Page from '$lib/ui/kit/Page.svelte';
  import fontLicence from '@fontsource/alegreya/LICENSE?raw';
  import credits from '../../../CREDITS.md?raw';
  import mitLicence from '../../../LICENSE?raw';
  import openGameLicence from '../../../OGL-1.0a.txt?raw';

  function paragraphs(text: string): string[] {
    return text.trim().split(/\r?\n\r?\n/);
  }

  const sections = credits.split(/^## /m).slice(1).map(paragraphs);
  const licences = [mitLicence, openGameLicence, `SIL Open Font License\n\n${fontLicence}`].map(paragraphs);
</script>

{#snippet prose(texts: string[])}
  {#each texts as text, index (index)}<p>{text}</p>{/each}
{/snippet}

<Page title="Credits" back={address('characters/')}>
  {#each sections as [heading, ...texts] (heading)}
    <section class="card stack">
      <h2>{heading}</h2>
      {@render prose(texts)}
    </section>
  {/each}
  {#each licences as [name, ...texts] (name)}
    <details>
      <summary>{name}</summary>
      <div class="stack hint">{@render prose(texts)}</div>
    </details>
  {/each}
  <a class="button" href={address('licences.txt')} data-sveltekit-reload>The libraries’ licences</a>
</Page>

<style>
  p {
    overflow-wrap: anywhere;
  }
</style>
