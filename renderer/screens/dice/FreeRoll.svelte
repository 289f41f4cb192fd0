<script lang="ts">
  import { call, CallFailed } from '../../bridge/client.svelte.ts';

  const COMMON = ['D6', '2D6', '3D6', 'D66', 'D3', 'D20'];

  const { warband }: { warband: string | undefined } = $props();

  const id = $props.id();
  const wanted = $state({ dice: 'D6', purpose: '', typed: '' });
  let refusal = $state.raw<CallFailed>();

  async function roll(event: SubmitEvent) {
    event.preventDefault();
    try {
      await call('rollFreely', { ...wanted, warband });
      [refusal, wanted.typed] = [undefined, ''];
    } catch (error) {
      if (!(error instanceof CallFailed)) throw error;
      refusal = error;
    }
  }
</script>

<form class="row" aria-label="Free roll" onsubmit={roll}>
  <label class="field purpose">
    <span>Roll for</span><input
      maxlength="200"
      placeholder="Anything"
      bind:value={wanted.purpose}
    />
  </label>
  <label class="field dice">
    <span>Dice</span>
    <input
      list={id}
      required
      maxlength="20"
      aria-invalid={refusal?.field === 'dice'}
      bind:value={wanted.dice}
    />
  </label>
  <datalist {id}>
    {#each COMMON as dice (dice)}<option value={dice}></option>{/each}
  </datalist>
  <label class="field typed">
    <span>Real dice</span>
    <input
      inputmode="numeric"
      autocomplete="off"
      maxlength="200"
      placeholder="Optional"
      aria-invalid={refusal?.field === 'typed'}
      bind:value={wanted.typed}
    />
  </label>
  <button class="btn primary">{wanted.typed.trim() ? 'Log' : 'Roll'}</button>
  {#if refusal}<p class="error small" role="alert">{refusal.message}</p>{/if}
</form>

<style>
  form {
    gap: var(--space-1) var(--space-2);
    align-items: end;
  }

  input,
  p {
    width: 100%;
  }

  .purpose {
    flex: 4 1 14rem;
  }

  .dice,
  .typed {
    flex: 1 1 5rem;
  }

  button {
    width: 3.75rem;
  }
</style>
