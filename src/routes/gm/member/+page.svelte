<script lang="ts">
  import { page } from '$app/state';
  import MemberPage from '$lib/ui/gm/MemberPage.svelte';
</script>

<MemberPage memberId={page.url.searchParams.get('id')} />
