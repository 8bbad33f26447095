import { ContainerClient, StorageSharedKeyCredential } from '@azure/storage-blob';
import { azureProvider } from '@sweepfence/azure';
import { type Provider, SweepfenceError } from '@sweepfence/core';

export async function open(name: string): Promise<{ provider: Provider; close(): void }> {
  const connection = process.env.AZURE_STORAGE_CONNECTION_STRING?.trim();
  const container = connection ? fromConnectionString(connection, name) : await fromAccount(name);
  return { provider: azureProvider({ container }), close() {} };
}

function fromConnectionString(connection: string, name: string): ContainerClient {
  try {
    return new ContainerClient(connection, name);
  } catch {
    // The SDK's error can quote the string.
    throw new SweepfenceError(
      'bad_config',
      'AZURE_STORAGE_CONNECTION_STRING is not a connection string. Copy it whole, and quote it, since it holds ";".',
    );
  }
}

/** The variables are the Azure CLI's. */
async function fromAccount(name: string): Promise<ContainerClient> {
  const { env } = process;
  const account = env.AZURE_STORAGE_ACCOUNT || env.AZURE_STORAGE_ACCOUNT_NAME || '';
  const key = env.AZURE_STORAGE_KEY || env.AZURE_STORAGE_ACCOUNT_KEY;
  if (!/^[a-z\d]{3,24}$/.test(account)) {
    throw new SweepfenceError(
      'bad_config',
      "az:// stores need AZURE_STORAGE_CONNECTION_STRING, or AZURE_STORAGE_ACCOUNT with the account's name.",
    );
  }
  const endpoint = env.AZURE_STORAGE_SERVICE_ENDPOINT || `https://${account}.blob.core.windows.net`;
  if (!/^https?:\/\/[^?#]+$/.test(endpoint) || !URL.canParse(endpoint)) {
    const message =
      'AZURE_STORAGE_SERVICE_ENDPOINT must be a URL with no query, like https://ACCOUNT.blob.core.windows.net.';
    throw new SweepfenceError('bad_config', message);
  }
  const url = `${endpoint.replace(/\/+$/, '')}/${name}`;
  if (key) return new ContainerClient(url, new StorageSharedKeyCredential(account, key));
  if (env.AZURE_STORAGE_SAS_TOKEN)
    return new ContainerClient(`${url}?${env.AZURE_STORAGE_SAS_TOKEN.replace(/^\?/, '')}`);
  const { DefaultAzureCredential } = await import('@azure/identity').catch((cause: unknown) => {
    const message =
      'To sign in with Microsoft Entra ID, run `npm install @azure/identity`. Or set AZURE_STORAGE_KEY or AZURE_STORAGE_SAS_TOKEN.';
    throw new SweepfenceError('bad_config', message, { cause });
  });
  return new ContainerClient(url, new DefaultAzureCredential());
}
