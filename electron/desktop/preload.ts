import { contextBridge, ipcRenderer } from 'electron';
import type { DesktopBridge, MenuCommand } from '#shared/contract/desktop.ts';

const bridge: DesktopBridge = {
  call: (request) => ipcRenderer.invoke('call', request),
  saveFile: (name, content) => ipcRenderer.invoke('saveFile', name, content),
  saveCopy: (name) => ipcRenderer.invoke('saveCopy', name),
  savePdf: (name) => ipcRenderer.invoke('savePdf', name),
  choose: (what) => ipcRenderer.invoke('choose', what),
  print: () => ipcRenderer.invoke('print'),
  onCommand(listener) {
    // The event is kept back, because it would hand `ipcRenderer` to the page.
    const hear = (_: unknown, command: MenuCommand) => {
      listener(command);
    };
    ipcRenderer.on('command', hear);
    return () => {
      ipcRenderer.off('command', hear);
    };
  },
};

contextBridge.exposeInMainWorld('warledger', bridge);
