import { bundle } from './bundle.js';

bundle();
