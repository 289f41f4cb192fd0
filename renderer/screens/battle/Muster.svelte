<script lang="ts">
  import type { Muster } from '#shared/engine/battle.ts';
  import type { JsonObject } from '#shared/engine/json.ts';
  import ControlInput from './ControlInput.svelte';

  interface Props {
    muster: Muster;
    /** Those who took part, with their marks. */
    fighters: Record<string, JsonObject>;
    onchange: (fighters: Record<string, JsonObject>) => void;
  }

  const { muster, fighters, onchange }: Props = $props();

  const columns = $derived(
    muster.columns.filter(({ id }) => muster.rows.some((row) => row.marks[id])),
  );
  const priced = $derived(muster.rows.some((row) => row.points !== undefined));

  function field(id: string, takesPart: boolean) {
    const { [id]: _benched, ...others } = fighters;
    onchange(takesPart ? { ...fighters, [id]: {} } : others);
  }
</script>

<table class="ledger">
  <thead>
    <tr>
      <th scope="col">Took part</th>
      {#if priced}<th scope="col" class="num">Pts</th>{/if}
      {#each columns as { id, label, hint } (id)}<th scope="col" class="mid" title={hint}>
          {label}
        </th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each muster.rows as row (row.id)}
      {const marks = $derived(fighters[row.id])}
      <tr class={{ benched: !marks, down: marks?.[muster.columns[0]?.id ?? ''] }}>
        <th scope="row">
          <label class="check">
            <input
              type="checkbox"
              aria-label="{row.name} took part"
              checked={Boolean(marks)}
              onchange={({ currentTarget }) => field(row.id, currentTarget.checked)}
            />
            <span>
              <span class="name">{row.name}</span>
              {#if row.blocked}<i class="small">{row.blocked}</i>
              {:else if row.type !== row.name}<span class="type small muted">{row.type}</span>{/if}
            </span>
          </label>
        </th>
        {#if priced}<td class="num muted">{row.points}</td>{/if}
        {#each columns as { id, label } (id)}
          {const control = $derived(row.marks[id])}
          <td class="mid">
            {#if marks && control}
              <ControlInput
                {control}
                boxesUpTo={id === muster.columns[0]?.id ? 15 : 1}
                label="{row.name}: {label}"
                value={marks[id]}
                onchange={(value) => onchange({ ...fighters, [row.id]: { ...marks, [id]: value } })}
              />
            {/if}
          </td>
        {/each}
      </tr>
    {:else}
      <tr><td colspan={columns.length + 1} class="muted">Nobody is on the roster yet.</td></tr>
    {/each}
  </tbody>
</table>

<style>
  :is(th, td) {
    padding: 1px var(--space-1);
  }

  tbody th {
    min-width: 9rem;
    font-weight: 400;
    line-height: 1.15;
  }

  .name {
    font-size: 1em;
  }

  .benched {
    color: var(--ink-soft);
  }

  tr.down {
    background: var(--bad-wash);
  }
</style>
