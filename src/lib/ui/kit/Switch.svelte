<script lang="ts">
  interface Props {
    label: string;
    hint?: string;
    checked?: boolean;
    disabled?: boolean;
    /** Shows only the track, for the end of a row that has the words already. */
    bare?: boolean;
    /** With this, the switch shows only what `checked` says: the change appears once it has been saved. */
    onchange?: (checked: boolean) => void;
  }

  let { label, hint, checked = $bindable(), disabled, bare, onchange }: Props = $props();

  const hintId = $props.id();

  function flip(): void {
    if (onchange) onchange(!checked);
    else checked = !checked;
  }
</script>

<label class={{ bare }}>
  <span class="words">
    {label}
    {#if hint}<small id={hintId}>{hint}</small>{/if}
  </span>
  <button
    type="button"
    role="switch"
    aria-checked={checked ?? false}
    aria-label={label}
    aria-describedby={hint && hintId}
    {disabled}
    onclick={flip}
  >
    <span class="track"></span>
  </button>
</label>

<style>
  label {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 12px;
    width: 100%;
    line-height: 1.2;
    cursor: pointer;
    -webkit-user-select: none;
    user-select: none;
  }
  label:has(:disabled) {
    cursor: default;
  }
  button {
    flex: none;
    padding-inline: 0;
    border: 0;
    background: none;
    scale: 1;
  }
  .bare {
    width: auto;
  }
  .bare .words {
    display: none;
  }
  .words {
    display: grid;
    gap: 2px;
    padding-block: 6px;
  }
  .track {
    flex: none;
    width: 46px;
    padding: 3px;
    border: 2px solid var(--soft);
    border-radius: 14px;
  }
  .track::before {
    content: '';
    display: block;
    width: 18px;
    height: 18px;
    border-radius: 50%;
    background: var(--soft);
    transition: translate 120ms;
  }
  [aria-checked='true'] .track {
    border-color: var(--gold);
    background: var(--gold);
  }
  [aria-checked='true'] .track::before {
    background: var(--on-accent);
    translate: 18px;
  }
</style>
