import type { Plugin } from 'vite';

/** What a club night goes back and forth between, which is fetched as one file after the frame. */
const NIGHT = [
  'tonight/Tonight',
  'warband/Warband',
  'battle/Battle',
  'run/Run',
  'import/Intake',
  'backups/TroubleWatch',
  'start/ErrorListener',
].map((name) => `/renderer/screens/${name}.svelte`);

/** Divides the renderer's code. Every other screen is a file of its own. */
export const chunks: Plugin = {
  name: 'chunks',
  applyToEnvironment: ({ name }) => name === 'client',
  outputOptions: (options) => ({
    ...options,
    codeSplitting: {
      groups: [
        { name: 'index', tags: ['$initial'] },
        { name: 'night', test: (id) => NIGHT.some((screen) => id.endsWith(screen)) },
      ],
    },
  }),
  generateBundle: {
    // The hint counts only on a file's first line, and Vite puts a line of its own there.
    order: 'post',
    handler(_, bundle) {
      for (const file of Object.values(bundle)) {
        if (file.type !== 'chunk' || !['index', 'night'].includes(file.name)) continue;
        // V8 then compiles every function as the file arrives, off the main thread.
        file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
      }
    },
  },
};
