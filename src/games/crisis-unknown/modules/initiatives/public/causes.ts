import { titled, type Wordings } from '../../../public/wordings.ts';

export const INITIATIVES_CAUSES = { initiative: titled, 'secret-initiative': titled } satisfies Wordings;
