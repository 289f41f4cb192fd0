<script lang="ts">
  import type { Control } from '#shared/engine/battle.ts';
  import type { Json } from '#shared/engine/json.ts';
  import Stepper from '../../components/Stepper.svelte';

  interface Props {
    control: Control;
    label: string;
    value: Json | undefined;
    onchange: (value: Json) => void;
  }

  const { control, label, value, onchange }: Props = $props();

  const shown = $derived(value ?? control.preset);
</script>

{#if control.kind === 'flag'}
  <label class="flag">
    <input
      type="checkbox"
      aria-label={label}
      checked={shown === true}
      onchange={({ currentTarget }) => onchange(currentTarget.checked)}
    />
  </label>
{:else if control.kind === 'count'}
  <Stepper {label} value={Number(shown ?? 0)} max={control.max} {onchange} />
{:else if control.kind === 'pick'}
  <select
    aria-label={label}
    value={shown}
    onchange={({ currentTarget }) => onchange(currentTarget.value)}
  >
    {#each control.options as option (option.id)}
      <option value={option.id} disabled={Boolean(option.blocked)}>
        {option.label}{option.blocked ? ` (${option.blocked})` : ''}
      </option>
    {/each}
  </select>
{:else}
  <input
    aria-label={label}
    maxlength="200"
    value={shown ?? ''}
    oninput={({ currentTarget }) => onchange(currentTarget.value)}
  />
{/if}

<style>
  .flag {
    display: inline-grid;
    place-items: center;
    min-width: 1.75rem;
    height: 1.5rem;
    vertical-align: middle;
    cursor: pointer;
  }

  :is(select, input:not([type])) {
    --control: 1.5rem;
    max-width: 11rem;
    font-size: var(--text-sm);
  }
</style>
