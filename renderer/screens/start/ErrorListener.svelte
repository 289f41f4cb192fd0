<script lang="ts">
  import { CallFailed } from '../../bridge/client.svelte.ts';
  import { send } from '../../bridge/transport.ts';

  /** The service has logged its own faults already. A stack's addresses may hold the token. */
  function log(error: unknown) {
    if (error instanceof CallFailed) return;
    const stack = error instanceof Error ? error.stack : '';
    const text = `On ${location.hash}: ${String(error)}\n${stack}`.replace(/token=\w+/g, '');
    void send({ call: 'logError', input: { text: text.slice(0, 10_000) } });
  }
</script>

<svelte:window
  onerror={(event) => {
    if (event instanceof ErrorEvent) log(event.error ?? event.message);
  }}
  onunhandledrejection={({ reason }) => log(reason)}
/>
