<script lang="ts">
  import Bandage from '@lucide/svelte/icons/bandage';
  import ChevronsUp from '@lucide/svelte/icons/chevrons-up';
  import Compass from '@lucide/svelte/icons/compass';
  import Feather from '@lucide/svelte/icons/feather';
  import Flag from '@lucide/svelte/icons/flag';
  import Gem from '@lucide/svelte/icons/gem';
  import Skull from '@lucide/svelte/icons/skull';
  import Tent from '@lucide/svelte/icons/tent';
  import UserMinus from '@lucide/svelte/icons/user-minus';
  import UserPlus from '@lucide/svelte/icons/user-plus';
  import X from '@lucide/svelte/icons/x';
  import type { Moment } from '#shared/campaign/club/chronicle/moments.ts';
  import { call } from '../../bridge/client.svelte.ts';

  const { moment }: { moment: Moment } = $props();

  const ICONS = {
    death: Skull,
    injury: Bandage,
    advance: ChevronsUp,
    recruit: UserPlus,
    departure: UserMinus,
    find: Gem,
    quest: Compass,
    camp: Tent,
    note: Feather,
    news: Flag,
  };
  const { kind, text, seq } = $derived(moment);
  const Icon = $derived(ICONS[kind]);
</script>

<div class={['moment', { bad: kind === 'death', note: kind === 'note' }]}>
  <span class={{ muted: kind !== 'death' }}><Icon /></span>
  <p>{text}</p>
  {#if kind === 'note'}
    <button
      class="btn small quiet icon no-print"
      aria-label="Remove this note"
      title="Remove this note"
      onclick={() => call('removeNote', { seq })}
    >
      <X />
    </button>
  {/if}
</div>

<style>
  .moment {
    display: flex;
    gap: var(--space-2);
    align-items: baseline;
    padding-block: 2px;
  }

  p {
    min-width: 0;
  }

  .note p {
    font: italic var(--text-lg) / 1.3 var(--serif);
    white-space: pre-line;
  }

  button {
    flex: none;
  }
</style>
