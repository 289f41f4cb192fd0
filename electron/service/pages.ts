import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { getMimeType } from 'hono/utils/mime';

const BUILT = join(import.meta.dirname, '../renderer');

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "style-src-attr 'unsafe-inline'",
  "img-src 'self' data: blob:",
  "font-src 'self'",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

/** An asset's name holds the hash of its content, and can never leave its folder. */
const ASSET = /^\/assets\/[\w-][\w.-]*$/;

/** The built renderer, as both hosts serve it. */
export async function page(path: string): Promise<Response> {
  const file = path === '/' ? 'index.html' : ASSET.exec(path)?.[0];
  const body = file && (await readFile(join(BUILT, file)).catch(() => null));
  if (!body) return new Response('There is no such page.', { status: 404 });
  return new Response(body, {
    headers: {
      'content-type': getMimeType(file) ?? 'application/octet-stream',
      'cache-control': path === '/' ? 'no-store' : 'max-age=31536000, immutable',
      'content-security-policy': POLICY,
      'cross-origin-opener-policy': 'same-origin',
      'cross-origin-resource-policy': 'same-origin',
      'referrer-policy': 'no-referrer',
      'x-content-type-options': 'nosniff',
    },
  });
}
