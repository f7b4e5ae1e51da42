/** The outline of a game-icons.net picture on a 512-unit square, supplied by the build. */
declare module 'glyph:*' {
  const outline: string;
  export default outline;
}
