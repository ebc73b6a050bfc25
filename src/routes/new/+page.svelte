<script lang="ts">
  import NewScreen from '$lib/ui/creation/NewScreen.svelte';
</script>

<NewScreen />
