/** HTML that is safe to write out as it is. Only `html` makes it. */
export interface Markup {
  readonly markup: string;
}

type Part = Markup | string | number | null | false | readonly Part[];

function written(part: Part): string {
  if (part === null || part === false) return '';
  if (typeof part !== 'object')
    return `${part}`.replace(/[&<>"']/g, (c) => `&#${c.charCodeAt(0)};`);
  // Unlike `join`, adding strings copies none of them, so a large page is laid out only once.
  return 'markup' in part ? part.markup : part.reduce<string>((all, one) => all + written(one), '');
}

/** A template whose values stay text, unless they came from another such template. */
export function html(fixed: TemplateStringsArray, ...parts: Part[]): Markup {
  return { markup: fixed.reduce((all, text, at) => all + written(parts[at - 1] ?? null) + text) };
}
