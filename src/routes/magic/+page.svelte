<script lang="ts">
  import MagicScreen from '$lib/ui/magic/MagicScreen.svelte';
</script>

<MagicScreen />
