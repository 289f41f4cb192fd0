const SQLITE = 'node_modules/better-sqlite3';

/** Of SQLite's eight binaries, a package keeps the one that it can load. */
const without = (platform) => [
  `!${SQLITE}/prebuilds/*`,
  `${SQLITE}/prebuilds/${platform}-\${arch}.node`,
];

export default {
  appId: 'app.warledger',
  directories: { output: 'release', buildResources: 'build' },
  artifactName: '${productName}-${version}-${os}-${arch}.${ext}',
  publish: null,
  npmRebuild: false,
  files: [
    'dist/{node,preload,renderer}/**',
    'LICENSE',
    '!node_modules/{node,node-*}{,/**}',
    `!${SQLITE}/{deps,src}{,/**}`,
  ],
  asarUnpack: ['**/*.node'],
  electronLanguages: ['en-GB', 'en-US', 'en_GB', 'en'],
  electronFuses: {
    runAsNode: false,
    enableNodeOptionsEnvironmentVariable: false,
    enableNodeCliInspectArguments: false,
    enableEmbeddedAsarIntegrityValidation: true,
    onlyLoadAppFromAsar: true,
    grantFileProtocolExtraPrivileges: false,
    // The app keeps no cookie, and encrypting them would ask for the macOS keychain at each start.
    enableCookieEncryption: false,
    resetAdHocDarwinSignature: true,
  },
  fileAssociations: {
    ext: 'warledger',
    name: 'Warledger campaign',
    description: 'Warledger campaign',
    mimeType: 'application/x-warledger',
  },

  win: { target: ['nsis', 'portable'], files: without('win32') },
  // electron-builder registers a file association only for an installation for all users.
  nsis: {
    perMachine: true,
    oneClick: false,
    artifactName: '${productName}-${version}-setup.${ext}',
  },
  portable: { artifactName: '${productName}-${version}-portable.${ext}' },
  mac: {
    target: { target: 'dmg', arch: ['arm64', 'x64'] },
    category: 'public.app-category.board-games',
    files: without('darwin'),
  },
  linux: {
    target: ['deb', 'AppImage'],
    category: 'Game',
    maintainer: 'The Warledger project',
    files: without('linux'),
  },
};
