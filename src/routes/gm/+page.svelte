<script lang="ts">
  import PartyPage from '$lib/ui/gm/PartyPage.svelte';
</script>

<PartyPage />
