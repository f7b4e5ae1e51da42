// Checks an install from git as well as from a tarball. It fetches every development dependency and builds afresh.
process.argv.push('--git');
await import('../scripts/check-package.js');
