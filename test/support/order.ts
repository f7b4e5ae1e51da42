import { BaseSequencer } from 'vitest/node';

/**
 * With no timings, as in CI, Vitest goes by the size of a file, and may start a long one last while the other cores idle. The
 * tests beside the code are many and short, so they fill the end of a run.
 */
export class ShortestLast extends BaseSequencer {
  override async sort(files) {
    const isBesideCode = ({ moduleId }) => Number(moduleId.startsWith(`${this.ctx.config.root}/src/`));
    return (await super.sort(files)).sort((one, other) => isBesideCode(one) - isBesideCode(other));
  }
}
