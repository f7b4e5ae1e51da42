/** Where a server has the static site. */
export const SITE_FOLDER = 'offline';
