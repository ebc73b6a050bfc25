<script lang="ts">
  import BandScreen from '$lib/ui/band/BandScreen.svelte';
</script>

<BandScreen />
