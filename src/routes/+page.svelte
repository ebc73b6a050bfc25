{#await import('$lib/ui/roster/Welcome.svelte') then { default: Welcome }}<Welcome />{/await}
