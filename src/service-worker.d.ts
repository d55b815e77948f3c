/** The xtask writes this above the service worker's source. */
declare const BUILD: {
  /** Changes whenever any file does, this script included. */
  name: string;
  /** The folder of the build's code, which its page names. */
  code: string;
  /** The folder of its catalogs and styles. */
  texts: string;
  /** What the folder of any build's code begins with. */
  family: string;
  /** The path of each page, with no slash at either end. */
  routes: string[];
  /** Every file that all languages need, but for the pages. */
  files: string[];
  /** Each language's own files, by its tag. */
  languages: Record<string, string[]>;
};
