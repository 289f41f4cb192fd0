import { open, rm, writeFile } from 'node:fs/promises';
import { parse } from 'node:path';
import type { Response } from '#shared/contract/envelope.ts';
import { freePath } from '../service/new-file.ts';
import type { Service } from '../service/service.ts';
import { cannotSave } from '../service/write-whole.ts';

/** Keeps an uploaded campaign under a name of its own, and opens it. What does not open is dropped. */
export async function receive(
  service: Service,
  name: string,
  content: AsyncIterable<Uint8Array> | Uint8Array[],
): Promise<Response> {
  const { session } = service;
  const file = freePath(session.library.folder, parse(name).name);
  const handle = await open(file, 'wx').catch((error: unknown) => {
    throw cannotSave(file, error);
  });
  try {
    await writeFile(handle, content)
      .then(() => handle.sync())
      .finally(() => handle.close());
  } catch (error) {
    await rm(file);
    throw cannotSave(file, error);
  }
  const response = await service.call({ call: 'openCampaign', input: { file } });
  if (!response.ok) {
    session.unopened = null;
    await rm(file);
  }
  return response;
}
