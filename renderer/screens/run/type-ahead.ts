import { toast } from '../../frame/toasts.svelte.ts';

/** Dice typed between one screen and the next, kept until there is a field to take them. */
export class TypeAhead {
  /** A line for each roll. */
  #text = '';

  get isEmpty(): boolean {
    return !this.#text;
  }

  /** False for a key that is no part of a roll. */
  hold(key: string): boolean {
    const isBegun = /.$/.test(this.#text);
    if (/^\d$/.test(key) || (isBegun && /^[ ,]$/.test(key))) this.#text += key;
    else if (isBegun && key === 'Enter') this.#text += '\n';
    else if (isBegun && key === 'Backspace') this.#text = this.#text.slice(0, -1);
    else return false;
    return true;
  }

  /** The first roll, and whether Enter followed it. */
  take(): { typed: string; entered: boolean } {
    const [typed = '', ...rest] = this.#text.split('\n');
    this.#text = rest.join('\n');
    return { typed, entered: rest.length > 0 };
  }

  /** Dice never answer a choice, and never skip past a roll that was refused. */
  discard(): void {
    toast(`Typed too early, and not used: ${this.#text.trim().replaceAll('\n', ', ')}.`);
    this.#text = '';
  }
}
