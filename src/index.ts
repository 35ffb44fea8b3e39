export type { Result } from './grading/result.js';
