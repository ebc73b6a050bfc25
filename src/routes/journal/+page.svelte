<script lang="ts">
  import JournalScreen from '$lib/ui/journal/JournalScreen.svelte';
</script>

<JournalScreen />
