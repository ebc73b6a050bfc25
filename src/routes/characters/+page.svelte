<script lang="ts">
  import RosterScreen from '$lib/ui/roster/RosterScreen.svelte';
</script>

<RosterScreen />
