<script lang="ts">
  import { campaign } from '../frame/campaign.svelte.ts';
  import { MOST_UNASKED } from './gradually.svelte.ts';

  interface Props {
    /** A warband's id, or empty. */
    value?: string;
    /** Where no label surrounds it. */
    label?: string;
    /** The words for choosing no warband, if that can be done. */
    none?: string;
  }

  let { value = $bindable(''), label, none }: Props = $props();

  /** The rest of a large club is listed as the pointer or the focus arrives. */
  let isReached = $state(false);
  const reach = () => (isReached = true);
  const listed = $derived(
    campaign.warbands.filter(({ id }, place) => isReached || place < MOST_UNASKED || id === value),
  );
</script>

<select aria-label={label} bind:value onpointerenter={reach} onfocus={reach}>
  {#if none}<option value="">{none}</option>{/if}
  {#each listed as { id, name } (id)}<option value={id}>{name}</option>{/each}
</select>

<style>
  /* Fixed, so that it does not move under the pointer as longer names are listed. */
  select {
    width: var(--picker, 14rem);
  }
</style>
