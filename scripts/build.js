import { build, install, isInstalled } from './steps.js';

// As `prepare`, this runs inside an npm install, which must not be started again.
if (!isInstalled()) install();
build();
