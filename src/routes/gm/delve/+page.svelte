<script lang="ts">
  import DelvePage from '$lib/ui/gm/delve/DelvePage.svelte';
</script>

<DelvePage />
