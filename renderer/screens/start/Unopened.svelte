<script lang="ts">
  import type { Unopened } from '#shared/contract/files.ts';

  const { file, message }: Unopened = $props();
</script>

<div class="notice bad stack" role="alert">
  <p><b>The campaign could not be opened.</b> {message}</p>
  <p class="small">{file}</p>
</div>

<style>
  div {
    --gap: var(--space-1);
  }
</style>
