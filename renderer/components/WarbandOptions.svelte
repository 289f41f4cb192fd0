<script lang="ts">
  import { campaign } from '../frame/campaign.svelte.ts';
  import { gradually } from './gradually.svelte.ts';

  const options = gradually(() => campaign.warbands);
</script>

{#each options.shown as { id, name } (id)}
  <option value={id}>{name}</option>
{/each}
