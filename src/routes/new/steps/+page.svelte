<script lang="ts">
  import StepsScreen from '$lib/ui/creation/StepsScreen.svelte';
</script>

<StepsScreen />
