<script lang="ts">
  import CharacterPage from '$lib/ui/session/CharacterPage.svelte';
  import { Session } from '$lib/ui/session/session.svelte';
  import SharePage from '$lib/ui/share/SharePage.svelte';

  const session = new Session();
</script>

{#if session.stored}
  <SharePage copy={session.stored} />
{:else}
  <CharacterPage {session}><p>There is nobody to share.</p></CharacterPage>
{/if}
