// The main process's side of the stand-in for Electron. It keeps Electron's rules where an app
// could break them unnoticed, and any member that is not modelled here throws.
import assert from 'node:assert';
import { EventEmitter } from 'node:events';
import { existsSync } from 'node:fs';
import { registerHooks } from 'node:module';
import { tmpdir } from 'node:os';
import { link } from './link.ts';

const strict = (name: string, model) =>
  new Proxy(model, {
    get(target, key) {
      if (key in target || key === 'then' || typeof key === 'symbol') return target[key];
      throw new Error(`The stand-in does not model ${name}.${key}.`);
    },
  });
const emitter = (name: string, model) => strict(name, Object.assign(new EventEmitter(), model));

/** What the app has asked of the system, for tests to read. */
const seen = { recentDocuments: [], printed: [], revealed: [] };
const [channels, schemes, windows] = [new Map(), new Map(), []];
const ready = Promise.withResolvers();
let [isReady, menu, url] = [false, null, ''];

const app = emitter('app', {
  whenReady: () => ready.promise,
  getPath: () => tmpdir(),
  setPath: (_, path) =>
    assert(!isReady && existsSync(path), 'A path must exist, and be set before ready.'),
  requestSingleInstanceLock: () => true,
  addRecentDocument: (path) => seen.recentDocuments.push(path),
  exit: (code) => process.exit(code),
  quit() {
    app.emit('will-quit');
    process.exit();
  },
});

function BrowserWindow(options) {
  assert(isReady, 'A window cannot be made before ready.');
  seen.window = options;
  const opened = toPage('open', options.webPreferences.preload);
  const webContents = emitter('webContents', {
    getURL: () => url,
    reload: () => void toPage('reload').then(() => webContents.emit('did-finish-load')),
    send: (...parts) => void toPage('send', ...parts),
    printToPDF: (settings) => toPage('pdf', settings),
    print: (settings, done) => done(Boolean(seen.printed.push(settings)), ''),
    setWindowOpenHandler: (handler) => (seen.windowOpen = handler({ url: '' })),
    forcefullyCrashRenderer: () =>
      webContents.emit('render-process-gone', {}, { reason: 'crashed', exitCode: 1 }),
  });
  const window = emitter('BrowserWindow', {
    webContents,
    loadURL: (wanted) => opened.then(() => toPage('load', wanted)),
    isDestroyed: () => false,
    isMinimized: () => false,
    focus: () => undefined,
  });
  windows.push(window);
  return window;
}

const unscripted = () => Promise.reject(new Error('The test has not answered this dialog.'));

const electron = {
  app,
  BrowserWindow: strict(
    'BrowserWindow',
    Object.assign(BrowserWindow, { getAllWindows: () => windows }),
  ),
  nativeTheme: strict('nativeTheme', { shouldUseDarkColors: false }),
  shell: strict('shell', { showItemInFolder: (path) => seen.revealed.push(path) }),
  dialog: strict('dialog', {
    showOpenDialog: unscripted,
    showSaveDialog: unscripted,
    showErrorBox: (...text) => console.error(...text),
  }),
  ipcMain: strict('ipcMain', {
    handle(channel, handler) {
      assert(!channels.has(channel), `${channel} has a handler already.`);
      channels.set(channel, handler);
    },
  }),
  Menu: strict('Menu', {
    buildFromTemplate: (template) => ({
      items: template.map((item) => ({
        ...item,
        submenu: item.submenu && electron.Menu.buildFromTemplate(item.submenu),
      })),
    }),
    setApplicationMenu: (built) => (menu = built),
    getApplicationMenu: () => menu,
  }),
  protocol: strict('protocol', {
    registerSchemesAsPrivileged(wanted) {
      assert(!isReady, 'Schemes must be registered before ready.');
      for (const { scheme, privileges } of wanted)
        if (privileges.standard) schemes.set(scheme, null);
    },
    handle(scheme, handler) {
      assert(
        isReady && schemes.has(scheme),
        `${scheme} is not a standard scheme, or it is too soon.`,
      );
      schemes.set(scheme, handler);
    },
  }),
  session: strict('session', {
    defaultSession: strict('defaultSession', {
      setPermissionCheckHandler: (handler) => (seen.permits = handler),
      setPermissionRequestHandler: () => undefined,
      setSpellCheckerLanguages: () => undefined,
      webRequest: strict('webRequest', { onBeforeRequest: (handler) => (seen.screens = handler) }),
    }),
  }),
};

const invokeFrom = async (from, channel, ...parts) =>
  channels.get(channel)({ senderFrame: { url: from } }, ...parts);

const toPage = link(process, {
  navigated: (to) => void (url = to),
  quit: () => app.emit('window-all-closed'),
  evaluate: (source, value) => (0, eval)(`(${source})`)({ ...electron, seen, invokeFrom }, value),
  invoke: invokeFrom,
  async fetch(wanted) {
    const response = await schemes.get(wanted.split(':')[0])(new Request(wanted));
    const { status, headers } = response;
    return { status, headers: Object.fromEntries(headers), body: await response.bytes() };
  },
});
process.on('disconnect', () => process.exit());

globalThis.electronStandIn = electron;
const source = `export const { ${Object.keys(electron).join()} } = globalThis.electronStandIn;`;
registerHooks({
  resolve: (specifier, context, next) =>
    specifier === 'electron'
      ? { url: `data:text/javascript,${encodeURIComponent(source)}`, shortCircuit: true }
      : next(specifier, context),
});

// As in Electron, "ready" comes only once the entry has been evaluated.
await import(process.env.STAND_IN_ENTRY);
isReady = true;
ready.resolve();
