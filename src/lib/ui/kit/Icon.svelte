<!-- Draws every Lucide icon. The build puts it in place of Lucide's own, which is far slower to set up. -->
<script lang="ts">
  import { outlineOf, type Shape } from './outline';

  interface Props {
    icon: { node: Shape[] };
    size?: number;
    color?: string;
    fill?: string;
    strokeWidth?: number;
    'aria-label'?: string;
  }

  let { icon, size = 24, color, fill, strokeWidth, 'aria-label': label }: Props = $props();
</script>

<svg
  viewBox="0 0 24 24"
  width={size}
  height={size}
  role={label && 'img'}
  aria-label={label}
  aria-hidden={label ? undefined : true}
>
  <path d={outlineOf(icon.node)} {fill} stroke={color} stroke-width={strokeWidth} />
</svg>

<style>
  svg {
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
