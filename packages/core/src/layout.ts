/** Our own folders, directly under the owned prefix. */
export const FENCE_FOLDER = '_collector-fence/';
export const TRASH_FOLDER = '_collector-trash/';

/** `a/b/c` lies in `a/` and `a/b/`. */
export function foldersOf(key: string): string[] {
  const folders: string[] = [];
  for (let end = key.indexOf('/'); end >= 0; end = key.indexOf('/', end + 1)) folders.push(key.slice(0, end + 1));
  return folders;
}
