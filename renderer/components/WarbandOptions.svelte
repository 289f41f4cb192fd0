<script lang="ts">
  import { campaign } from '../frame/campaign.svelte.ts';
</script>

{#each campaign.warbands as { id, name } (id)}
  <option value={id}>{name}</option>
{/each}
