<script lang="ts">
  import type { Muster } from '#shared/engine/battle.ts';
  import type { JsonObject } from '#shared/engine/json.ts';
  import { columnsOf } from './columns.ts';
  import ControlInput from './ControlInput.svelte';

  interface Props {
    muster: Muster;
    /** Puts each type under its name. */
    tight: boolean;
    /** Those who took part, with their marks. */
    fighters: Record<string, JsonObject>;
    onchange: (fighters: Record<string, JsonObject>) => void;
  }

  const { muster, tight, fighters, onchange }: Props = $props();

  const columns = $derived(columnsOf(muster));
  const priced = $derived(muster.rows.some((row) => row.points !== undefined));

  /** Casualties that are counted are rows of boxes, which start level. */
  const isBoxed = (id: string) =>
    id === muster.columns[0]?.id && muster.rows.some((row) => row.marks[id]?.kind === 'count');

  function field(id: string, takesPart: boolean) {
    const { [id]: _benched, ...others } = fighters;
    onchange(takesPart ? { ...fighters, [id]: {} } : others);
  }
</script>

<table class={['ledger', { tight }]}>
  <thead>
    <tr>
      <th scope="col">Took part</th>
      {#if priced}<th scope="col" class="num">Pts</th>{/if}
      {#each columns as { id, label, hint } (id)}<th
          scope="col"
          class={{ mid: !isBoxed(id) }}
          title={hint}
        >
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
            <span class="who" title="{row.name}, {row.blocked ?? row.type}">
              <span class="name truncate">{row.name}</span>
              {#if row.blocked}<i class="small">{row.blocked}</i>
              {:else if row.type !== row.name}<span class="type small muted truncate">
                  {row.type}
                </span>{/if}
            </span>
          </label>
        </th>
        {#if priced}<td class="num muted">{row.points}</td>{/if}
        {#each columns as { id, label } (id)}
          {const control = $derived(row.marks[id])}
          <td class={{ mid: !isBoxed(id) }}>
            {#if marks && control}
              <ControlInput
                {control}
                boxesUpTo={isBoxed(id) ? 15 : 1}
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

  /* Room for two lines, so that a long head moves no row. */
  thead th {
    height: 2rem;
    min-width: 2.25rem;
    letter-spacing: 0;
    line-height: 1.1;
    text-transform: none;
  }

  tbody th {
    width: 50%;
    min-width: 8rem;
    max-width: 0;
    font-weight: 400;
    line-height: 1.15;
  }

  .check {
    display: flex;
  }

  .who {
    display: flex;
    flex-wrap: wrap;
    gap: 0 var(--space-2);
    align-items: baseline;
    flex: 1;
    min-width: 0;
  }

  .type {
    flex: 1 1 0;
  }

  .tight {
    tbody th {
      height: 2.25rem;
    }

    td {
      padding-inline: 2px;
    }

    .type {
      flex-basis: 100%;
      font-size: var(--text-xs);
    }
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
