/** The xtask writes this above the service worker's source. */
declare const BUILD: {
  /** Changes whenever any file does. */
  name: string;
  /** The folder of the build's code, which its page names. */
  code: string;
  /** Every file but the pages. */
  files: string[];
};
