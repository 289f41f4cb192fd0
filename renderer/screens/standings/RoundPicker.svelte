<script lang="ts">
  import ChevronLeft from 'lucide-static/icons/chevron-left.svg.svelte';
  import ChevronRight from 'lucide-static/icons/chevron-right.svg.svelte';
  import { campaign } from '../../frame/campaign.svelte.ts';

  /** Undefined follows the open round. */
  let { round = $bindable() }: { round: number | undefined } = $props();

  const open = $derived(campaign.overview.round);
  const shown = $derived(Math.min(round ?? open, open));
</script>

<div class="row" role="group" aria-label="Round">
  <button
    class="btn quiet icon"
    aria-label="Earlier round"
    disabled={shown === 1}
    onclick={() => (round = shown - 1)}
  >
    <ChevronLeft />
  </button>
  <b aria-live="polite">Round {shown}</b>
  <button
    class="btn quiet icon"
    aria-label="Later round"
    disabled={shown === open}
    onclick={() => (round = shown + 1 < open ? shown + 1 : undefined)}
  >
    <ChevronRight />
  </button>
</div>
