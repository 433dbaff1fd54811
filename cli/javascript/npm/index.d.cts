import type { Answer, Prediction } from './lib/reports.js';

export type * from './lib/reports.js';

/** Most are options of the command line, where `maxSteps` is `--max-steps`. */
export interface Options {
  /** Where the source is or would be saved. Its ending tells the language, and imports are resolved from it. */
  filename?: string;
  /** Cancels the analysis. The promise then rejects with the signal's reason. */
  signal?: AbortSignal;
  /** `node`, `node10` and newer, `chrome` or `firefox`. Left out, it is told from the source. */
  runtime?: string;
  module?: boolean;
  commonjs?: boolean;
  lang?: 'en' | 'zh';
  maxOrders?: number;
  maxSteps?: number;
  slowdown?: number;
  /** Selectors of the elements that the user clicks, in order. */
  click?: string | string[];
  assumeDefined?: boolean;
  /** Environment variables. Null unsets one. */
  env?: Record<string, string | null>;
  arg?: string | string[];
  /** The text on the program's standard input. */
  input?: string;
  readFiles?: boolean;
  root?: string;
}

export interface PredictOptions extends Options {
  noTrace?: boolean;
  showPackages?: boolean;
  /** The order that gets a trace, from 1. */
  order?: number | 'all';
}

export interface CheckOptions extends Options {
  /** The answer is a stretch of the output, such as a part of a log. */
  excerpt?: boolean;
}

/** Resolves to what `predict-order --json` prints. A bad option rejects with a `TypeError` that has a `field`. */
export function predict(source: string, options?: PredictOptions): Promise<Prediction>;

/**
 * Resolves to what `predict-order check --json` prints. Without an answer, it checks the one in the program's comments.
 * A program that cannot be analyzed gives a prediction whose verdict is `rejected`.
 */
export function check(
  source: string,
  answer?: string,
  options?: CheckOptions,
): Promise<Answer | (Prediction & { verdict: 'rejected' })>;
