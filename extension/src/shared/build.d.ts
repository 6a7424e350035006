/** Set by build.mjs. */
declare const FIREFOX: boolean;

/** A style sheet for a shadow root or a frame, as text. */
declare module "*.css" {
  const text: string;
  export default text;
}
