import { MediaQuery } from 'svelte/reactivity';

const prefersDark = new MediaQuery('prefers-color-scheme: dark');
let chosen = $state(localStorage.getItem('theme'));

/** It follows the system until the user picks one. */
export function theme(): string {
  return chosen ?? (prefersDark.current ? 'dark' : 'light');
}

export function switchTheme(): void {
  chosen = theme() === 'dark' ? 'light' : 'dark';
  localStorage.setItem('theme', chosen);
}

/** What the frame has open over or beside the screen. */
export const opened = $state({ finder: false, newWarband: false, diceLog: false });
