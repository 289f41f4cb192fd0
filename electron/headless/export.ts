import type { InputOf } from '#shared/contract/index.ts';
import { optionsFromEnvironment } from '../service/environment.ts';
import { Service } from '../service/service.ts';
import { ask } from './ask.ts';
import { openToRead } from './open.ts';

export async function exportRecords(path: string, wanted: InputOf<'export'>): Promise<void> {
  const service = new Service(optionsFromEnvironment());
  service.session.show(openToRead(path));
  const { text } = await ask(service, 'export', wanted);
  service.close();
  process.stdout.write(text.endsWith('\n') ? text : `${text}\n`);
}
