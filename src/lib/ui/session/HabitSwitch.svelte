<script lang="ts">
  import { onMount } from 'svelte';
  import Switch from '../kit/Switch.svelte';
  import { habit } from './habit.svelte';

  onMount(() => void habit.load());
</script>

<Switch
  label="I roll real dice"
  hint="Tankard asks for each face, and does the sums"
  checked={habit.real}
  onchange={(real) => habit.set(real)}
/>
