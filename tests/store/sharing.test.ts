import { expect, test, vi } from 'vitest';
import { laptop } from './laptop.ts';

const rename = (value) => ({ doc: 'campaign', path: ['name'], value });

async function twoOnOneFile() {
  const [one, other] = [laptop(), laptop({ seed: 2 })];
  await other.call('openCampaign', { file: await one.create('Ash Wolves') });
  return [one, other];
}

test('two services on one file keep each other’s writes', async () => {
  const [one, other] = await twoOnOneFile();
  await one.call('foundWarband', { name: 'Bone Crows' });
  await other.call('foundWarband', { name: 'Cinder Rats' });
  for (const { names, faults } of [one, other]) {
    expect([await names(), faults()]).toEqual([['Ash Wolves', 'Bone Crows', 'Cinder Rats'], []]);
  }
});

test('a change to what another has changed is refused until it has been seen', async () => {
  const [one, other] = await twoOnOneFile();
  await one.call('edit', rename('Spring'));
  await expect(other.call('edit', rename('Autumn'))).rejects.toThrow('another window');
  expect((await other.call('overview')).name).toBe('Spring');
  await other.call('edit', rename('Autumn'));
  expect((await one.call('overview')).name).toBe('Autumn');
});

test('a window left on another campaign cannot write', async () => {
  const { create, send, names } = laptop();
  await create();
  const { revision: expects } = await send('overview');
  await create();
  expect((await send('foundWarband', { name: 'Late' }, { expects })).error.code).toBe('stale');
  expect(await names()).toEqual([]);
});

test('a request sent again is carried out once, also after a restart', async () => {
  const { create, send, call } = laptop();
  const file = await create();
  const found = () => send('foundWarband', { name: 'Ash Wolves' }, { id: 'found' });
  const roll = () => send('rollFreely', { dice: '2d6' }, { id: 'roll' });
  const { value } = await found();
  for (let time = 0; time < 2; time++) expect((await roll()).ok).toBe(true);
  await call('openCampaign', { file });
  expect([(await found()).value, (await roll()).ok]).toEqual([value, true]);
  expect((await call('diceLog')).total).toBe(1);
});

test('answers that come with a write are of its revision, even if another writes first', async () => {
  const [one, other] = await twoOnOneFile();
  const { store } = one.session.campaign;
  const read = store.read.bind(store);
  vi.spyOn(store, 'read').mockImplementationOnce((work) => {
    void other.call('edit', rename('Autumn'));
    return read(work);
  });
  const showing = [{ call: 'overview', input: {} }];
  const { ok, shown, revision } = await one.send('foundWarband', { name: 'Owls' }, { showing });
  expect([ok, revision.seq]).toEqual([true, other.session.campaign.store.head]);
  expect(shown[0].value.name).toBe('Autumn');
});
