import bundle from './bundle.js';

bundle();
// npm runs scripts at the top of the checkout; file names are relative to where it was called.
process.chdir(process.env.INIT_CWD ?? '.');
await import('../dist/node/cli.js');
