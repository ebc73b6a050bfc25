<script lang="ts">
  import { page } from '$app/state';
  import Broken from '$lib/ui/kit/Broken.svelte';
</script>

<Broken title={page.status === 404 ? 'There is no such page' : undefined} />
