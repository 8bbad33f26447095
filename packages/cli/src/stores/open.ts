import { createRequire } from 'node:module';
import { type Provider, SweepfenceError } from '@sweepfence/core';

export interface OpenStore {
  provider: Provider;
  /** The URL's path, with no slash at either end. Empty for a file URL, whose whole path is the root. */
  prefix: string;
  close(): void;
}

/** Gets the bucket or container that the URL names, or the whole URL if it is a file's. */
type Open = (name: string) => Omit<OpenStore, 'prefix'> | Promise<Omit<OpenStore, 'prefix'>>;

const STORES: Record<string, { packages: string[]; load: () => Promise<{ open: Open }> }> = {
  file: { packages: [], load: () => import('./fs.js') },
  s3: { packages: ['@sweepfence/s3', '@aws-sdk/client-s3'], load: () => import('./s3.js') },
  gs: { packages: ['@sweepfence/gcs', '@google-cloud/storage'], load: () => import('./gcs.js') },
  az: { packages: ['@sweepfence/azure', '@azure/storage-blob'], load: () => import('./azure.js') },
};

/** No message quotes the URL, which may hold a secret. */
export async function openStore(url: string): Promise<OpenStore> {
  const [, written = '', rest = ''] = /^([a-z][a-z\d]*):\/\/(.*)$/is.exec(url.trim()) ?? [];
  const scheme = written.toLowerCase();
  const store = Object.hasOwn(STORES, scheme) ? STORES[scheme] : undefined;
  if (!store) {
    const forms = Object.keys(STORES).map((known) => (known === 'file' ? 'file:///folder' : `${known}://bucket`));
    const endpoint = scheme.startsWith('http')
      ? ' The address of a server goes in its SDK’s settings, such as AWS_ENDPOINT_URL.'
      : '';
    throw new SweepfenceError('bad_config', `A store URL looks like ${forms.join(', ')}.${endpoint}`);
  }
  const { name, prefix } = scheme === 'file' ? { name: url.trim(), prefix: '' } : splitBucket(scheme, rest);
  // Asked beforehand, since Node 20 also throws a failed `require` inside an `import` as an uncaught error.
  const absent = store.packages.filter((name) => !isInstalled(name));
  if (absent.length > 0) {
    const message = `${scheme}:// stores need packages that are not installed. Run \`npm install ${absent.join(' ')}\`.`;
    throw new SweepfenceError('bad_config', message);
  }
  const { open } = await store.load();
  return { ...(await open(name)), prefix };
}

function isInstalled(name: string): boolean {
  try {
    createRequire(import.meta.url).resolve(name);
    return true;
  } catch (error) {
    // A package that only `import` can load fails here too, with another code.
    return (error as NodeJS.ErrnoException).code !== 'MODULE_NOT_FOUND';
  }
}

/** As in the clouds' own tools, the path is a key as it stands: nothing in it is decoded or resolved. */
function splitBucket(scheme: string, rest: string): { name: string; prefix: string } {
  const [name = '', ...path] = rest.split('/');
  if (!/^[\w$][\w.-]*$/.test(name) || /[?#]/.test(rest)) {
    const message = `A store URL looks like ${scheme}://bucket or ${scheme}://bucket/prefix, with no credentials, port, "?" or "#". Endpoints and credentials come from the SDK’s usual settings.`;
    throw new SweepfenceError('bad_config', message);
  }
  return { name, prefix: path.join('/').replace(/^\/+|\/+$/g, '') };
}
