<!-- On iOS the Home Screen app and Safari each have storage of their own. -->
<script lang="ts">
  import { installation } from '../install/installation.svelte';
</script>

{#if installation.onIos}
  <section id="carry" class="card stack" aria-labelledby="carry-heading">
    <h2 id="carry-heading">From Safari to the Home Screen</h2>
    <ol>
      <li>In Safari, on this page, tap “Back up everything”, then Copy.</li>
      <li>Tap Safari’s Share button, then “Add to Home Screen”.</li>
      <li>Open Tankard from the Home Screen and go to “Backups and data”.</li>
      <li>Tap Restore, then “Paste it instead”.</li>
    </ol>
  </section>
{/if}
