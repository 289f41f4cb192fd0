<script lang="ts">
  import type { FighterRow, Section } from '#shared/engine/sheet.ts';
  import NarrowSection from './NarrowSection.svelte';
  import WideSection from './WideSection.svelte';

  interface Props {
    sections: readonly Section[];
    /** The document that the figures' paths are in. Without it, nothing can be edited. */
    doc?: string;
    /** For a column of about 20rem. */
    narrow?: boolean;
    /** Ids of the fighters to pick out. */
    marked?: readonly string[];
    /** Gives each fighter an Edit button, and a name that is edited in place. */
    onedit?: (fighter: FighterRow) => void;
  }

  const { sections, doc, narrow = false, marked = [], onedit }: Props = $props();
</script>

<div class="stack">
  {#each sections.filter(({ fighters }) => fighters.length) as section, index (index)}
    {#if narrow}
      <NarrowSection {section} {doc} {marked} />
    {:else}
      <WideSection {section} {doc} {marked} {onedit} />
    {/if}
  {/each}
</div>
