import type { MenuCommand } from '#shared/contract/desktop.ts';
import { desktop } from './transport.ts';

export const host = desktop ? 'desktop' : 'browser';

/** A file name that every system accepts, whatever the user called the thing. */
function fileName(name: string): string {
  return name.replace(/[<>:"/\\|?*\p{Cc}]/gu, ' ').replace(/^[. ]+/, '');
}

/** `name` includes the extension. Returns where it went, or null if the user cancelled. */
export async function saveFile(
  name: string,
  content: string | Uint8Array<ArrayBuffer>,
): Promise<string | null> {
  if (desktop) return desktop.saveFile(fileName(name), content);
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([content], { type: 'application/octet-stream' }));
  link.download = fileName(name);
  link.click();
  URL.revokeObjectURL(link.href);
  return link.download;
}

/** Prints the page as it stands, so call it once the data is shown. Print CSS sets the paper. */
export async function print(): Promise<void> {
  await document.fonts.ready;
  if (desktop) await desktop.print();
  else window.print();
}

/** `name` has no extension. A browser offers PDF in its own print dialog, and gives null. */
export async function savePdf(name: string): Promise<string | null> {
  await document.fonts.ready;
  if (desktop) return desktop.savePdf(`${fileName(name)}.pdf`);
  const { title } = document;
  // The browser names the PDF after the page.
  document.title = fileName(name);
  window.print();
  document.title = title;
  return null;
}

/** Hears the native menu. Returns a function that stops listening. */
export function onCommand(listener: (command: MenuCommand) => void): () => void {
  return desktop?.onCommand(listener) ?? (() => undefined);
}
