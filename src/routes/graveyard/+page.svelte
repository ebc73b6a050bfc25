<script lang="ts">
  import GraveyardScreen from '$lib/ui/graveyard/GraveyardScreen.svelte';
</script>

<GraveyardScreen />
