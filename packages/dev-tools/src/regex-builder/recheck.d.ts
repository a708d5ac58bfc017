// The build for browsers is the one that is plain JavaScript, and looks for no other program.
declare module 'recheck/lib/browser.js' {
  export { checkSync } from 'recheck';
}
