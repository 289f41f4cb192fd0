<script lang="ts">
  import { counted, signed } from '#shared/engine/words.ts';
  import { VList } from 'virtua/svelte';
  import { query } from '../../bridge/client.svelte.ts';
  import { campaign } from '../../frame/campaign.svelte.ts';
  import { byPlayer } from './by-player.ts';

  /** The scale's ends and the ordinary band, in standard deviations. */
  const [EDGE, ORDINARY] = [3.2, 2];

  const {
    selected,
    onchoose,
  }: { selected: string | undefined; onchoose: (warband: string) => void } = $props();

  const luck = query('luck', () => ({}));
  const rows = $derived(byPlayer(luck.value ?? [], (id) => campaign.warband(id)));

  /** A click steps through a player's warbands, and then lets go. */
  const after = (warbands: string[]) => warbands[warbands.indexOf(selected ?? '') + 1] ?? '';

  const across = (deviations: number) =>
    50 + (50 * Math.max(-EDGE, Math.min(EDGE, deviations))) / EDGE;

  function bell(reach: number): string {
    const points = Array.from({ length: 41 }, (_, step) => reach * (step / 20 - 1)).map(
      (z) => `${across(z)},${20 - 19 * Math.exp((-z * z) / 2)}`,
    );
    return `${across(-reach)},20 ${points.join(' ')} ${across(reach)},20`;
  }

  function verdict(deviations: number): string {
    if (Math.abs(deviations) <= ORDINARY) return '';
    return deviations > 0 ? ', running high' : ', running low';
  }
</script>

<section aria-label="Luck">
  <h2>Luck</h2>
  <p class="muted small">
    Each player’s dice against fair ones, in standard deviations. Nineteen players in twenty land in
    the shaded band.
  </p>
  <div class="scale">
    <svg viewBox="0 0 100 20" aria-hidden="true">
      <polygon class="band" points={bell(ORDINARY)} />
      <polygon class="curve" points={bell(EDGE)} />
    </svg>
    <p class="caps"><span>Low</span><span>Fair</span><span>High</span></p>
  </div>
  {#if luck.value?.length === 0}<p class="muted small">It shows once somebody has rolled.</p>{/if}
  <div class="list">
    <VList data={rows} getKey={({ warbands }) => warbands.join()}>
      {#snippet children({ name, colour, warbands, rolls, deviations })}
        <button
          aria-pressed={warbands.includes(selected ?? '')}
          onclick={() => onchoose(after(warbands))}
        >
          <span class="line">
            <span class="name truncate">{name}</span>
            <span class="muted small push">{counted(rolls, 'roll')}{verdict(deviations)}</span>
            <b>{signed(Math.round(deviations * 10) / 10)}</b>
          </span>
          <span class="axis" style:--low="{across(-ORDINARY)}%">
            <span class="swatch" style:background={colour} style:left="{across(deviations)}%"
            ></span>
          </span>
        </button>
      {/snippet}
    </VList>
  </div>
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    gap: var(--space-1);
  }

  .list {
    flex: 1;
    min-height: 0;
  }

  .scale,
  .list > :global(div) {
    overflow-y: auto;
    scrollbar-gutter: stable;
  }

  .scale {
    flex: none;
    padding: var(--space-2) var(--space-2) 0;
  }

  svg {
    display: block;
  }

  .band {
    fill: var(--rule);
  }

  .curve {
    fill: none;
    stroke: var(--rule-strong);
    vector-effect: non-scaling-stroke;
  }

  .caps,
  .line {
    display: flex;
    gap: var(--space-2);
    align-items: baseline;
    justify-content: space-between;
    white-space: nowrap;
  }

  button {
    width: 100%;
    padding: 2px var(--space-2) var(--space-2);
    border-radius: var(--radius);
    outline-offset: -2px;

    &:hover {
      background: var(--hover);
    }

    &[aria-pressed='true'] {
      background: var(--accent-wash);
    }
  }

  .axis {
    position: relative;
    display: block;
    height: 0.5rem;
    margin-top: var(--space-1);
    background:
      linear-gradient(var(--rule-strong) 0 0) center / 1px 100% no-repeat,
      linear-gradient(var(--rule-strong) 0 0) center / 100% 1px no-repeat,
      linear-gradient(var(--rule) 0 0) center / calc(100% - 2 * var(--low)) 100% no-repeat;
  }

  .swatch {
    position: absolute;
    top: 50%;
    translate: -50% -50%;
  }
</style>
