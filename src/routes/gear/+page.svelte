<script lang="ts">
  import GearScreen from '$lib/ui/gear/GearScreen.svelte';
</script>

<GearScreen />
