<script lang="ts">
  const { chained = false }: { chained?: boolean } = $props();
</script>

<!-- Feet at the origin, facing right. -->
<ellipse cy="1" rx="46" ry="5" fill="#1a120c" opacity="0.5" />
<g fill="#14100d" stroke="#14100d" stroke-linecap="round" stroke-linejoin="round">
  <path d="M-6-46-15-24-26-3h7M6-46l13 20V-3h8" fill="none" stroke-width="9" />
  <path d="M-16-82h32l-6 28 6 18h-32l6-18z" stroke-width="3" />
  <path d="M-15-78-30-70-36-84M15-78l11 13" fill="none" stroke-width="8" />
  <path d="M-6-86v-10a8 8 0 0 1 16 0v10z" />
  <path d="M-44-86l14-5" stroke-width="3" />
  {#if chained}
    <path d="M-12-96q2-20 22-13l-3 6z" fill="#9c261e" stroke="none" />
    <path d="M-26-6q-22 12-50 0" fill="none" stroke-width="3" stroke-dasharray="3 4.5" />
    <circle cx="-82" cy="-7" r="8" />
  {/if}
</g>
<path d="M-40-90-52-126l1-7 5 5 11 37z" fill="#f3e3c3" stroke="#14100d" />
<path d="M3-95h7" stroke="#f2b25c" stroke-width="1.6" />
<ellipse
  cx="28"
  cy="-62"
  rx="13"
  ry="20"
  fill={chained ? '#7d1f1a' : '#2f4f68'}
  stroke="#14100d"
  stroke-width="3"
/>
<ellipse cx="30" cy="-62" rx="3" ry="5" fill="#c99a4a" />
