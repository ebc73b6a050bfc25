<script lang="ts">
  import { page } from '$app/state';
  import Receiving from '$lib/ui/share/Receiving.svelte';
</script>

<Receiving characterId={page.url.searchParams.get('id') ?? undefined} />
