<script lang="ts">
  import ImportScreen from '$lib/ui/creation/ImportScreen.svelte';
</script>

<ImportScreen />
