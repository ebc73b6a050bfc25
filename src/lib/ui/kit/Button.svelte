<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import type { Tone } from './tone';

  /** Named one by one, since spreading attributes is slow and every screen has many buttons. */
  type Passed = 'type' | 'class' | 'disabled' | 'aria-label' | 'aria-pressed' | 'aria-expanded' | 'children';

  interface Props extends Pick<HTMLButtonAttributes, Passed> {
    variant?: 'primary' | 'danger' | 'quiet';
    /** The colour of an outlined button. */
    tone?: Tone;
    /** While a promise that this returns is pending, further taps on this button do nothing. */
    onclick?: () => unknown;
  }

  let {
    variant,
    tone,
    onclick,
    children,
    type = 'button',
    class: classes,
    disabled,
    'aria-label': label,
    'aria-pressed': pressed,
    'aria-expanded': expanded
  }: Props = $props();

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

<button
  {type}
  class={[variant, classes]}
  {disabled}
  data-tone={tone}
  aria-label={label}
  aria-pressed={pressed}
  aria-expanded={expanded}
  onclick={act}
>
  {@render children?.()}
</button>
