export type { Provider } from '@sweepfence/core';
