<script lang="ts">
  import { call } from '../../bridge/client.svelte.ts';
  import { toast } from '../../frame/toasts.svelte.ts';

  const EVERY_MS = 20_000;

  /** Each trouble is told once. The Backups screen shows it for as long as it lasts. */
  let told: string | null = null;

  async function look() {
    const trouble = await call('backupTrouble', {}).catch(() => told);
    if (trouble && trouble !== told) toast(`Backups need attention. ${trouble}`, 'bad');
    told = trouble;
  }

  $effect(() => {
    const timer = setInterval(() => void look(), EVERY_MS);
    return () => clearInterval(timer);
  });
</script>
