<!-- Keeps the screen on while it is mounted, or says that it cannot. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { installation } from '../install/installation.svelte';
  import { iosHonoursLock, keepAwake } from './awake';

  let mayDim = $state(installation.onIos && installation.installed && !iosHonoursLock(navigator.userAgent));

  onMount(() => keepAwake(() => (mayDim = true)));
</script>

{#if mayDim}<p class="hint">The screen may dim. Touch it now and then to keep it on.</p>{/if}

<style>
  p {
    text-align: center;
  }
</style>
