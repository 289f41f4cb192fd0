<script lang="ts">
  import { byName } from '../frame/by-name.ts';
  import { campaign } from '../frame/campaign.svelte.ts';
</script>

{#each campaign.warbands.toSorted(byName) as { id, name } (id)}
  <option value={id}>{name}</option>
{/each}
