import type { DesktopBridge } from '#shared/contract/desktop.ts';
import type { Request, Response } from '#shared/contract/envelope.ts';

/** The shell's bridge. There is none in a browser. */
export const desktop = (window as { warledger?: DesktopBridge }).warledger;

const UNREACHABLE =
  'Warledger has stopped, so that was not saved. Start it again: everything before it is safe.';

/** The page's own query string holds the token. */
async function post(path: string, body: BodyInit): Promise<Response> {
  const response = await fetch(path + location.search, { method: 'POST', body }).catch(() => null);
  if (response?.ok) return (await response.json()) as Response;
  const message = response ? await response.text() : UNREACHABLE;
  return { ok: false, error: { code: 'unreachable', message }, revision };
}

/** A failure to reach the service does not close the campaign on screen. */
let revision: Response['revision'] = null;

export async function send(request: Request): Promise<Response> {
  const response = await (desktop ? desktop.call(request) : post('/call', JSON.stringify(request)));
  revision = response.revision;
  return response;
}
