<script lang="ts">
  import CircleHelp from 'lucide-static/icons/circle-question-mark.svg.svelte';
  import FolderOpen from 'lucide-static/icons/folder-open.svg.svelte';
  import Plus from 'lucide-static/icons/plus.svg.svelte';
  import SunMoon from 'lucide-static/icons/sun-moon.svg.svelte';
  import { switchTheme } from '../../frame/preferences.svelte.ts';
  import icon from '../../icon.svg';

  const { oncreate, onopen }: { oncreate: () => void; onopen: () => unknown } = $props();
</script>

<div class="cover">
  <div class="tooling stack" data-theme="dark">
    <div class="title stack">
      <img src={icon} alt="" />
      <h1>Warledger</h1>
      <p>Keeps the books of your skirmish campaign: every fighter, every battle, every roll.</p>
    </div>
    <button class="btn large primary" onclick={oncreate}><Plus /> New campaign</button>
    <button class="btn large" onclick={onopen}><FolderOpen /> Open a campaign</button>
    <div class="foot row">
      <a class="btn quiet" href="#/help"><CircleHelp /> Help</a>
      <button class="btn quiet" onclick={switchTheme}><SunMoon /> Theme</button>
    </div>
  </div>
</div>

<style>
  .cover {
    flex: none;
    width: min(24rem, 34vw);
    padding: var(--space-4);
    overflow: auto;
    background: var(--binding);
    box-shadow: inset -14px 0 16px -12px #000c;
  }

  .tooling {
    min-height: 100%;
    padding: var(--space-4) var(--space-6);
    border: 3px double color-mix(in srgb, var(--gilt) 45%, transparent);
    color: var(--ink);
  }

  .title {
    align-items: center;
    margin: auto 0 var(--space-5);
    text-align: center;

    img {
      width: 6rem;
      height: 6rem;
    }

    h1 {
      color: var(--gilt);
      font-size: min(3.25rem, 4.4vw);
      white-space: nowrap;
    }

    p {
      color: var(--ink-soft);
      font: italic var(--text-lg) / 1.3 var(--serif);
      text-wrap: balance;
    }
  }

  .foot {
    justify-content: center;
    margin-top: auto;
  }
</style>
