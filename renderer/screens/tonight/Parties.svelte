<script lang="ts">
  import Swords from '@lucide/svelte/icons/swords';
  import { campaign } from '../../frame/campaign.svelte.ts';

  const { game, warbands } = $derived(campaign.overview);
</script>

<section class="stack" style:--gap="var(--space-2)" aria-labelledby="parties">
  <h2 id="parties">Against {game.foe}</h2>
  <ul class="plain cards">
    {#each warbands.filter(({ status }) => status === 'active') as warband (warband.id)}
      <li class="card stack">
        <div>
          <h3><span class="swatch" style:background={warband.colour}></span> {warband.name}</h3>
          <p class="muted small">{warband.player}</p>
        </div>
        <div class="row">
          <a class="btn" href="#/battle?sides={warband.id}">
            <Swords /> Play a {game.words.battle[0]}
          </a>
          <a class="btn quiet" href="#/warband/{warband.id}">See the {game.words.fighter[1]}</a>
        </div>
      </li>
    {/each}
  </ul>
</section>
