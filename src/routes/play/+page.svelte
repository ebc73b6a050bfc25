<script lang="ts">
  import PlayScreen from '$lib/ui/play/PlayScreen.svelte';
</script>

<PlayScreen />
