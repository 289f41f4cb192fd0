<script lang="ts">
  interface Props {
    pose: 'stands' | 'sits';
    arms: 'sword' | 'spear' | 'staff';
    bandaged?: boolean;
  }
  const { pose, arms, bandaged = false }: Props = $props();

  /** Feet at the origin, facing right, towards the fire. */
  const BODIES = {
    stands:
      'M-19 0l4-6 2-22 1-16-14 6 5-30 3-16q2-6 12-8l-5-3 2-12q2-9 10-8 8 1 7 10l1 4-3 6-3 2q11 2 13 9l4 15 10-3 2 6-16 6-6-12-3 14 5 18-3 1 2 17-1 17 8 5h-16l-2-22-6-16-3 18-4 20z',
    sits: 'M-30 0l2-18 6-20q2-16 15-20l-2-4 3-10q3-8 11-6 7 2 5 11v4l-4 5-3 1 7 11 20 0 1 6-13 3 10 5-1 26 8 6h-17l-2-22-14 2 2 20z',
  };
  const MAGE =
    'M-24 0l5-50 2-32q2-8 10-11l-6-12 8-16 12 8 3 13-5 8q9 3 11 10l5 13 10-3 2 6-11 6-3 18-7-14 8 56z';
  const body = $derived(pose === 'stands' && arms === 'staff' ? MAGE : BODIES[pose]);
  const drop = $derived(pose === 'sits' ? 28 : 0);
</script>

<ellipse cx="-22" cy="1" rx="52" ry="5" fill="#0d070a" opacity="0.55" />
<path d={body} fill="#f79a45" transform="translate(1.6 0)" />
<path d={body} fill="#170d12" />
<g stroke="#170d12" stroke-width="3" stroke-linecap="round" fill="#170d12">
  {#if arms === 'sword'}
    <path d="M32 {drop - 78}v14M24 {drop - 62}h16" />
    <path d="M29.5 {drop - 60}h5V-8L32 0l-2.5-8z" fill="#e9c9a0" stroke="none" />
  {:else if arms === 'spear'}
    <path d="M32 0V{drop - 124}" stroke-width="2.4" />
    <path d="M32 {drop - 144}l4 15-4 7-4-7z" fill="#e9c9a0" stroke="none" />
  {:else}
    <path d="M32 0V{drop - 112}q-10-8-5-18m5 18q10-8 5-18" fill="none" />
    <circle cx="32" cy={drop - 127} r="13" fill="#7fd4ff" opacity="0.22" stroke="none" />
    <circle cx="32" cy={drop - 127} r="4" fill="#d5f3ff" stroke="none" />
  {/if}
</g>
{#if bandaged}
  <g transform={pose === 'sits' ? 'translate(-7 38)' : undefined} stroke-linecap="round">
    <path d="M-14-82 7-65" stroke="#e8d9c0" stroke-width="4" />
    <path d="M-3-73l2 1.6" stroke="#d12f2f" stroke-width="4" />
  </g>
{/if}
