export type { Application, Attributes, ConformanceOptions, Deviation } from './options.js';
export { type CheckResult, type ConformanceReport, formatReport } from './report.js';
export { assertConformance, checkConformance } from './suite.js';
