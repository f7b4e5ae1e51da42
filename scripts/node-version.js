// It must load on any Node that has modules, since its job is to tell an old one so.

/** The build tools have no native binding for the versions between. `engines` in package.json says the same. */
export function whyUnsupported(version) {
  const [major, minor] = version.split('.').map(Number);
  if ((major === 20 && minor >= 20) || (major === 22 && minor >= 12) || major > 22) return undefined;
  return `Brink needs Node 20.20 or a later 20, or Node 22.12 or later, and this is Node ${version}. Install one from https://nodejs.org, and run this again.`;
}
