import { buildIfStale, install, isInstalled } from './steps.js';

// This runs inside an npm install, which must not be started again.
if (!isInstalled()) install();
// An install from git runs it twice: after installing the dependencies, and before packing.
buildIfStale();
