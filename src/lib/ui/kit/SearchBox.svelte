<script lang="ts">
  import Search from '@lucide/svelte/icons/search';

  let {
    label,
    value = $bindable(),
    onfocus
  }: { label: string; value: string; onfocus?: () => void } = $props();
</script>

<div>
  <Search size={18} />
  <input
    type="search"
    aria-label={label}
    placeholder={label}
    autocomplete="off"
    spellcheck="false"
    {onfocus}
    bind:value
  />
</div>

<style>
  div {
    position: relative;
    display: flex;
    align-items: center;
    color: var(--soft);
  }
  div > :global(svg) {
    position: absolute;
    inset-inline-start: 13px;
    pointer-events: none;
  }
  input {
    padding-inline-start: 40px;
    appearance: none;
  }
</style>
