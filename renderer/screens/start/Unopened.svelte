<script lang="ts">
  import type { Unopened } from '#shared/contract/files.ts';
  import { when } from '../backups/wording.ts';

  interface Props extends Unopened {
    onopen: (file: string) => unknown;
    onrestore: (file: string, backup: string) => unknown;
  }

  const { file, message, wasOpen, backup, onopen, onrestore }: Props = $props();
</script>

<div class="notice bad stack" role="alert">
  <p>
    <b>The campaign {wasOpen ? 'had to be closed' : 'could not be opened'}.</b>
    {message}
  </p>
  <p class="small path">{file}</p>
  {#if backup}
    {const { name, round, last } = $derived(backup.holds)}
    <p>
      Its latest good backup holds <b>{name}</b> in round {round}, up to “{last.title}” on
      {when(last.at)}. It opens as a new file.
    </p>
  {/if}
  <div class="row">
    {#if backup}
      <button class="btn primary" onclick={() => onrestore(file, backup.path)}>
        Open the backup
      </button>
    {/if}
    <button class="btn" onclick={() => onopen(file)}>Try again</button>
  </div>
</div>

<style>
  .notice {
    --gap: var(--space-2);
    padding: var(--space-3) var(--space-4);
  }

  .path {
    overflow-wrap: anywhere;
  }
</style>
