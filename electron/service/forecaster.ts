import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { averaged, type Outset, type Played } from '#shared/campaign/forecast.ts';
import type { Forecast } from '#shared/contract/forecast.ts';

export interface Job {
  outsets: Outset[];
  seasons: number;
}

/** A thread plays every `threads`th season, from `first`. */
export interface Share extends Job {
  first: number;
  threads: number;
}

/** The number of threads and their heaps are limited to keep the service small. */
const MOST_THREADS = 2;
const resourceLimits = { maxYoungGenerationSizeMb: 12, maxOldGenerationSizeMb: 512 };

/** One forecast, played on threads of its own so that the club night goes on meanwhile. */
export class Forecaster {
  readonly #workers = new Set<Worker>();
  readonly #job: Job;
  readonly #about: Pick<Forecast, 'assumptions' | 'labels'>;
  /** By seed, so that the means do not depend on which thread was quicker. */
  readonly #played: Played[][] = [];
  #failure: string | null = null;

  constructor(job: Job, about: Pick<Forecast, 'assumptions' | 'labels'>) {
    this.#job = job;
    this.#about = about;
    const threads = Math.min(MOST_THREADS, availableParallelism(), job.seasons);
    for (let first = 1; first <= threads; first++) this.#start({ ...job, first, threads });
  }

  get progress(): Forecast {
    const { outsets, seasons } = this.#job;
    const played = Object.values(this.#played);
    return {
      ...this.#about,
      done: played.length,
      seasons,
      running: this.#workers.size > 0,
      failure: this.#failure,
      results: played.length
        ? outsets.map((_, at) => averaged(played.flatMap((both) => both[at] ?? [])))
        : [],
    };
  }

  async cancel(): Promise<void> {
    await Promise.all([...this.#workers].map((worker) => worker.terminate()));
  }

  #start(workerData: Share): void {
    const script = new URL('forecast.worker.js', import.meta.url);
    const worker: Worker = new Worker(script, { workerData, resourceLimits })
      .on('message', ([seed, courses]: [number, Played[]]) => (this.#played[seed] = courses))
      .on('error', (error: Error) => {
        this.#failure = `A season could not be played under these rules. ${error.message}`;
        void this.cancel();
      })
      .on('exit', () => this.#workers.delete(worker));
    worker.unref();
    this.#workers.add(worker);
  }
}
