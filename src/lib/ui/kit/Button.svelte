<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';

  interface Props extends Omit<HTMLButtonAttributes, 'onclick'> {
    variant?: 'primary' | 'danger' | 'quiet';
    /** While a promise that this returns is pending, further taps on this button do nothing. */
    onclick?: () => unknown;
  }

  let { variant, onclick, children, class: classes, ...rest }: Props = $props();

  let busy = false;

  async function act(): Promise<void> {
    if (busy) return;
    busy = true;
    try {
      await onclick?.();
    } finally {
      busy = false;
    }
  }
</script>

<button type="button" class={[variant, classes]} onclick={act} {...rest}>{@render children?.()}</button>
