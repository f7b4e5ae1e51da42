/** What stands for the cause of a change to all who may not know of the act. It is the same whatever the act was. */
export const UNDISCLOSED = 'Cause unknown';
