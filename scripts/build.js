import { build, install, isInstalled } from './steps.js';

if (!isInstalled()) install();
build();
