<script lang="ts">
  import Check from 'lucide-static/icons/check.svg.svelte';
  import type { Backup, BackupsView } from '#shared/contract/safekeeping.ts';
  import { campaign } from '../../frame/campaign.svelte.ts';
  import { REASONS, when } from './wording.ts';

  interface Props {
    backups: BackupsView['backups'];
    onchoose: (backup: Backup) => void;
  }

  const { backups, onchoose }: Props = $props();

  const PLACES = { computer: 'Computer', second: 'Second folder' };
</script>

<div class="card">
  <table class="ledger">
    <thead>
      <tr>
        <th>Made</th>
        <th>Occasion</th>
        <th class="num">Round</th>
        <th class="num">{campaign.words.battle[1]}</th>
        <th>Last entry</th>
        <th>Kept</th>
        <th><span class="sr-only">Restore</span></th>
      </tr>
    </thead>
    <tbody>
      {#each backups as backup (backup.path)}
        {const { at, reason, holds, fault, places } = $derived(backup)}
        <tr>
          <th scope="row">{when(at)}</th>
          <td>{REASONS[reason]}</td>
          <td class="num">{holds.round}</td>
          <td class="num">{holds.battles}</td>
          <td class="last truncate muted" title={holds.last.title}>{holds.last.title}</td>
          <td>
            {#if fault}
              <span class="chip bad" title={fault}>Has a fault</span>
            {:else}
              <span class="chip good"><Check /> Verified</span>
            {/if}
            {#each places as place (place)}<span class="chip">{PLACES[place]}</span>{/each}
          </td>
          <td class="num">
            <button class="btn small" onclick={() => onchoose(backup)}>Restore…</button>
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
</div>

<style>
  .card {
    overflow-x: auto;
  }

  table {
    white-space: nowrap;
  }

  .last {
    width: 35%;
    max-width: 0;
  }

  .chip {
    margin-right: var(--space-1);
    vertical-align: middle;
  }
</style>
